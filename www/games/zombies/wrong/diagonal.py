from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
free = list(range(1, n + 1))
worth = [0] * (n + 1)
for x in free:
    worth[x] = Billy_Tells_You_Aij(x, x) # mistake
while True:
    best = max(free, key=lambda x: worth[x])
    free.remove(best)
    free.remove(You_Choose(best))
