s=input().strip()
huihe=1
a=0  #小明的能量
b=0  #小红的能量
qian=''
jg=''
while s!='':
    if s[:2]=='IQ':
        h='IQ'
    else:
        h=s[:7]
    s=s[len(h):]
    if huihe==1:
        m,md='IQ',0
        a=a+1
    elif huihe==2:
        m,md='DEFEND1',1
        a=a-1
    elif huihe==3 and qian=='IQ':
        m,md='DEFEND2',2
        a=a-1
    elif a>=3:
        m,md='ATTACK3',3
        a=a-3
    elif b>=2:
        m,md='DEFEND2',2
        a=a-1
    else:
        m,md='IQ',0
        a=a+1
    print(m,end='')
    if h=='IQ':
        hd=0
        b=b+1
    elif 'ATTACK' in h:
        hd=int(h[6])
        b=b-hd
        if hd>md:
            jg='HONG'
    else:
        hd=int(h[6])
        b=b-[0,1,1,2][hd]
    if md==3 and hd<3:
        jg='MING'
    if jg!='':
        break
    qian=h
print()
if jg=='':
    print('UNDECIDED')
else:
    print(jg)
