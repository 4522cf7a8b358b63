import sys

data = sys.stdin.read().split()
k = 0
while k < len(data):
    n = int(data[k])
    a = data[k+1:k+6]
    b = data[k+6:k+11]
    k = k + 11
    if a[0] == 'Z':
        a, b = b, a
    p1, f1, s1, h1 = map(int, a[1:])
    p2, f2, s2, h2 = map(int, b[1:])
    d1 = 1
    d2 = 1
    for i in range(n):
        # 相遇就打
        if p1 == p2 and h1 > 0 and h2 > 0:
            g1 = (f1 + s1) * (h1 + 10) // 200
            g2 = (2 * f2 + 8 * s2) * (h2 + 10) // 1000
            h1 = h1 - g2
            h2 = h2 - g1
        if h1 <= 0 or h2 <= 0:
            break
        # 走路
        if h1 > 0:
            if p1 + d1 > 19 or p1 + d1 < 1:
                d1 = -d1
            p1 = p1 + d1
        if h2 > 0:
            for j in range(2):
                if p2 + d2 > 19 or p2 + d2 < 1:
                    d2 = -d2
                p2 = p2 + d2
    print('X', p1, h1)
    print('Z', p2, h2)
