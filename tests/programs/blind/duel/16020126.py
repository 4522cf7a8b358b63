txt = open('in.txt').readlines()
N = int(txt[0])
info = sorted(line.split() for line in txt[1:3])
wz, nl, wy, sm = [[int(r[k]) for r in info] for k in range(1, 5)]
fx = [1, 1]
xishu = [(5, 5), (2, 8)]

for bu in range(N):
    if wz[0] == wz[1] and all(s > 0 for s in sm):
        gj = [(xishu[i][0]*nl[i] + xishu[i][1]*wy[i]) * (sm[i]+10) // 1000 for i in (0, 1)]
        sm = [sm[0]-gj[1], sm[1]-gj[0]]
    for i in (0, 1):
        if sm[i] > 0:
            for _ in range(i+1):
                if wz[i]+fx[i] in (0, 20):   # 撞墙
                    fx[i] = -fx[i]
                wz[i] += fx[i]

res = 'X %d %d\nZ %d %d\n' % (wz[0], sm[0], wz[1], sm[1])
print(res, end='')
g = open('16020126.txt', 'w')
g.write(res)
g.close()
