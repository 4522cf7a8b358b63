from lib1859 import *


def total(x, n):
    s = 0
    k = 1
    while k <= n:
        s += Billy_Tells_You_Aij(x, k)
        s += Billy_Tells_You_Aij(k, x)
        k += 1
    return s


def play():
    Billy_Starts_The_Game()
    n = Billy_Tells_You_N()
    d = {}
    for x in range(1, n + 1):
        d[x] = total(x, n)
    while d:
        # my turn
        mine = max(d, key=d.get)
        You_Choose(mine)
        del d[mine]
        # Billy's turn
        his = You_Choose(mine)
        del d[his]


play()
