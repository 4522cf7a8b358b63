def move(p, d):
    if p == 19:
        d = -1
    if p == 1:
        d = 1
    return p + d, d

while True:
    try:
        s = input()
    except EOFError:
        break
    if s.strip() == '':
        continue
    n = int(s)
    for i in range(2):
        t = input().split()
        if t[0] == 'X':
            X = [int(v) for v in t[1:]]
        else:
            Z = [int(v) for v in t[1:]]
    dx = dz = 1
    while n > 0:
        if X[0] == Z[0] and X[3] > 0 and Z[3] > 0:
            hx = int((X[1] + X[2]) * (X[3] + 10) / 200)
            hz = int((Z[1] + 4 * Z[2]) * (Z[3] + 10) / 500)
            X[3] -= hz
            Z[3] -= hx
        if X[3] > 0:
            X[0], dx = move(X[0], dx)
        elif Z[3] > 0:
            Z[0], dz = move(Z[0], dz)
            Z[0], dz = move(Z[0], dz)
        n -= 1
    print("X %d %d" % (X[0], X[3]))
    print("Z %d %d" % (Z[0], Z[3]))
