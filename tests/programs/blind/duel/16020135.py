# 第五次作业 小许飞刀大战朱留香
f = open("in.txt")
lines = f.read().split("\n")
f.close()
n = int(lines[0])
d = {}
for line in lines[1:3]:
    t = line.split()
    d[t[0]] = [int(t[1]), int(t[2]), int(t[3]), int(t[4]), 1]
X = d["X"]
Z = d["Z"]

def move(p, k):
    if p[3] <= 0:
        return
    for j in range(k):
        if p[0] == 19:
            p[4] = -1
        if p[0] == 1:
            p[4] = 1
        p[0] += p[4]

def fight():
    if X[0] == Z[0] and X[3] > 0 and Z[3] > 0:
        a = (X[1] * 5 + X[2] * 5) * (X[3] + 10) // 1000
        b = (Z[1] * 2 + Z[2] * 8) * (Z[3] + 10) // 1000
        X[3] -= b
        Z[3] -= a

for i in range(n):
    move(X, 1)
    move(Z, 2)
    fight()

print("X", X[0], X[3])
print("Z", Z[0], Z[3])
