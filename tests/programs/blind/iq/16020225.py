s=input().strip()
s=s.replace('IQ','IQ0 ').replace('1','1 ').replace('2','2 ').replace('3','3 ')
a=s.split()
ming=[]
x=0
y=0
result=''
for i in range(len(a)):
    if i==1:
        c='DEFEND1'
    elif i==2 and a[1]=='IQ0':
        c='DEFEND2'
    elif x>2:
        c='ATTACK3'
    elif y>1:
        c='DEFEND2'
    else:
        c='IQ0'
    ming.append(c.strip('0'))
    p=int(c[-1])
    q=int(a[i][-1])
    x+={'I':1,'D':-1,'A':-3}[c[0]]
    y+={'I':1,'D':-1-q//3,'A':-q}[a[i][0]]
    if c[0]=='A' and p>q:
        result='MING'
    if a[i][0]=='A' and q>p:
        result='HONG'
    if result!='':
        break
print(ming)
print(result)
