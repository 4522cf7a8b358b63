import lib1859
N=lib1859.Billy_Tells_You_N()
d={}
for i in range(1,N+1):
    s=0
    for j in range(1,N):
        s=s+lib1859.Billy_Tells_You_Aij(i,j)+lib1859.Billy_Tells_You_Aij(j,i)
    s=s-lib1859.Billy_Tells_You_Aij(i,i)
    d[i]=s
while d:
    x=max(d,key=d.get)
    del d[x]
    y=lib1859.You_Choose(x)
    del d[y]
