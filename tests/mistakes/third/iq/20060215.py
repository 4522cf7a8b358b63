s=input().strip()
H=[]
while s!='':
    if s[:2]=='IQ':
        H.append(('I',0))
        s=s[2:]
    else:
        H.append((s[0],int(s[6])))
        s=s[7:]
e1=e2=0
r=''
w='UNDECIDED'
for t in range(1,len(H)):
    k,v=H[t-1]
    if t==1:
        g=0
    elif t==2:
        g=1
    elif t==3 and H[1][0]=='I':
        g=2
    else:
        g=0
        if e1>=3:
            g=3
        if e2>=2:
            g=2
    r+=['IQ','DEFEND1','DEFEND2','ATTACK3'][g]
    e1+=[1,-1,-1,-3][g]
    if k=='I':
        e2+=1
    if k=='A':
        e2-=v
    if k=='D':
        e2-=[0,1,1,2][v]
    if g==3 and v<3:
        w='MING'
        break
    if k=='A' and v>g:
        w='HONG'
        break
print(r)
print(w)
