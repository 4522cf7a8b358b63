# 把来回的路线先存到列表里
road = list(range(1, 20)) + list(range(19, 1, -1))

rows = []
for row in open('in.txt'):
    if row.split():
        rows.append(row.split())

ans = open('19050118.txt', 'w')
for c in range(len(rows) // 3):
    N = int(rows[3 * c][0])
    two = sorted([rows[3 * c + 1], rows[3 * c + 2]])
    i, neili1, wuyi1, xue1 = [int(v) for v in two[0][1:]]
    j, neili2, wuyi2, xue2 = [int(v) for v in two[1][1:]]
    i -= 1  # 下标从0开始
    j -= 1
    for t in range(N):
        if xue1 > 0 and xue2 > 0:
            if road[i] == road[j]:
                da1 = (neili1 + wuyi1) * (xue1 + 10) // 200
                da2 = (neili2 + 4 * wuyi2) * (xue2 + 10) // 500
                xue1 -= da2
                xue2 -= da1
        if xue1 > 0:
            i = (i + 1) % len(road)
        if xue2 > 0:
            j = (j + 2) % len(road)
    print('X', road[i], xue1, file=ans)
    print('Z', road[j], xue2, file=ans)
ans.close()
