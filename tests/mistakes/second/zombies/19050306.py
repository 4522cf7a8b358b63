from lib1859 import *
Billy_Starts_The_Game()
N=Billy_Tells_You_N()
A=[[0]*N]*N
for i in range(N):
    for j in range(N):
        A[i][j]=Billy_Tells_You_Aij(i+1,j+1)
t=[]
for i in range(N):
    hang=sum(A[i])
    lie=0
    for j in range(N):
        lie=lie+A[j][i]
    t.append([hang+lie,i+1])
t.sort()
billy=[]
for p in t:
    if p[1] not in billy:
        billy.append(You_Choose(p[1]))
