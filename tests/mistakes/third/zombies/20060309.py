from lib1859 import *
Billy_Starts_The_Game()
N=Billy_Tells_You_N()
he=[0]*(N+1)
for a in range(1,N+1):
    for b in range(1,N+1):
        t=Billy_Tells_You_Aij(a,b)
        he[a]=he[a]+t
        he[b]=he[b]+t
yong=[False]*(N+1)
while True:
    da=0
    wo=0
    for a in range(1,N+1):
        if yong[a]==False and he[a]>da:
            da=he[a]
            wo=a
    yong[wo]=True
    ta=You_Choose(wo)
    yong[ta]=True
