import sys
def zou(wei,xiang,bu):
    wei=wei+xiang*bu
    if wei>19:
        wei=38-wei
        xiang=-1
    if wei<1:
        wei=2-wei
        xiang=1
    return [wei,xiang]
L=sys.stdin.read().split()
while L:
    n=int(L[0])
    if L[1]=='X':
        a,b,c,d=map(int,L[2:6])
        e,f,g,h=map(int,L[7:11])
    else:
        e,f,g,h=map(int,L[2:6])
        a,b,c,d=map(int,L[7:11])
    L=L[11:]
    u=1
    v=1
    for i in range(0,n):
        if a==e and d>0 and h>0:
            d,h=d-(f+4*g)*(h+10)/500,h-(b+c)*(d+10)/200
        if d>0:
            r=zou(a,u,1)
            a=r[0]
            u=r[1]
        if h>0:
            r=zou(e,v,2)
            e=r[0]
    print('X',a,d)
    print('Z',e,h)
