import sys

def move(p, d, k):
    p += d*k
    if p > 19:
        p = 19-(p-19)
        d = -1
    elif p < 1:
        p = 1+(1-p)
        d = 1
    return p

def hurt(base, hp):
    return round(base*(hp+10)/1000)

L = sys.stdin.read().split()
while L:
    n = int(L.pop(0))
    for j in range(2):
        if L.pop(0) == "X":
            px, fx, sx, hx = [int(L.pop(0)) for t in range(4)]
        else:
            pz, fz, sz, hz = [int(L.pop(0)) for t in range(4)]
    dx = dz = 1
    for j in range(n):
        if px == pz and hx > 0 and hz > 0:
            t1 = hurt(5*fx+5*sx, hx)
            t2 = hurt(2*fz+8*sz, hz)
            hx -= t2
            hz -= t1
        if hx > 0:
            px = move(px, dx, 1)
        if hz > 0:
            pz = move(pz, dz, 2)
    print("X {} {}".format(px, hx))
    print("Z {} {}".format(pz, hz))
