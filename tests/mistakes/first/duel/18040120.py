import sys

def du():
    t = sys.stdin.readline().split()
    return [t[0]] + [int(i) for i in t[1:]] + [1]

def qiang(p):
    # 撞墙反弹
    if not 1 <= p[1] <= 19:
        p[1] = 38 - p[1] if p[1] > 19 else 2 - p[1]
        p[5] *= -1

line = sys.stdin.readline()
while line:
    if line.strip():
        x = du()
        z = du()
        if x[0] == 'Z':
            x, z = z, x
        for _ in range(int(line)):
            if x[1] == z[1] and (x[4] > 0 or z[4] > 0):
                hit = [(x[2] + x[3]) * (x[4] + 10) // 200,
                       (z[2] + 4 * z[3]) * (z[4] + 10) // 500]
                z[4] -= hit[0]
                x[4] -= hit[1]
            if x[4] > 0:
                x[1] += x[5]
                qiang(x)
            elif z[4] > 0:
                z[1] += z[5] * 2
                qiang(z)
        print(x[0], x[1], x[4])
        print(z[0], z[1], z[4])
    line = sys.stdin.readline()
