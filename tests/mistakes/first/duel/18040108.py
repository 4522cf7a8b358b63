def gongji(r, a, b):
    return round((a*r['nei'] + b*r['wu']) * (r['ming']+10) / 1000)

def zou(r):
    xin = r['wei'] + r['v']
    if xin > 19 or xin < 1:
        r['v'] = -r['v']
        xin = r['wei'] + r['v']
    r['wei'] = xin

while True:
    try:
        s = input()
    except EOFError:
        break
    if s.strip() == '':
        continue
    n = int(s)
    ren = {}
    for i in range(2):
        a = input().split()
        ren[a[0]] = {'wei': int(a[1]), 'nei': int(a[2]), 'wu': int(a[3]), 'ming': int(a[4])}
    X = ren['X']
    Z = ren['Z']
    X['v'] = 1
    Z['v'] = 2
    for i in range(n):
        if X['ming'] > 0 and Z['ming'] > 0 and X['wei'] == Z['wei']:
            g1 = gongji(X, 5, 5)
            g2 = gongji(Z, 2, 8)
            X['ming'] -= g2
            Z['ming'] -= g1
        for r in (X, Z):
            if r['ming'] > 0:
                zou(r)
    for k in 'XZ':
        print(k, ren[k]['wei'], max(ren[k]['ming'], 0))
