with open('in.txt', 'r', encoding='utf-8') as f:
    data = f.read().split()
N = int(data[0])
if data[1] == 'X':
    xp, xn, xw, xh = map(int, data[2:6])
    zp, zn, zw, zh = map(int, data[7:11])
else:
    zp, zn, zw, zh = map(int, data[2:6])
    xp, xn, xw, xh = map(int, data[7:11])

road = list(range(1, 20)) + list(range(18, 1, -1))  # 一个来回
i = xp - 1
j = zp - 1
for t in range(N):
    if road[i] == road[j] and min(xh, zh) > 0:
        gx = round((0.5 * xn + 0.5 * xw) * (xh + 10) / 100)  # 取整
        gz = round((0.2 * zn + 0.8 * zw) * (zh + 10) / 100)
        xh = xh - gz
        zh = zh - gx
    if xh > 0:
        i = (i + 1) % len(road)
    if zh > 0:
        j = (j + 2) % len(road)

with open('16020115.txt', 'w') as f:
    f.write('X %d %d\n' % (road[i], xh))
    f.write('Z %d %d\n' % (road[j], zh))
