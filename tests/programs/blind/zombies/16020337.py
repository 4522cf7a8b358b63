from lib1859 import *

def main():
    Billy_Starts_The_Game()
    n = Billy_Tells_You_N()
    A = [[Billy_Tells_You_Aij(i + 1, j + 1) for j in range(n)] for i in range(n)]
    free = list(range(n))
    # gain[x]: 现在选x马上能杀多少僵尸
    gain = [A[x][x] for x in range(n)]
    while free:
        best = free[0]
        for x in free:
            if gain[x] > gain[best]:
                best = x
        free.remove(best)
        for x in free:
            gain[x] += A[x][best] + A[best][x]
        free.remove(You_Choose(best + 1) - 1)

main()
