s=input()
huihe=1
a=0
b=0
list1=[]
list2=[]
jg='UNDECIDED'
while s!='':
    if s.startswith('IQ'):
        list2.append('IQ')
        s=s[2:]
    elif s.startswith('ATTACK'):
        list2.append(s[:7])
        s=s[7:]
    else:
        list2.append(s[:7])
        s[7:]
for x in list2:
    huihe+=1
    if huihe==1:
        y='IQ'
        a+=1
    elif huihe==2:
        y='DEFEND1'
        a-=1
    elif huihe==3 and list2[1]=='IQ':
        y='DEFEND2'
        a-=1
    elif a>=3:
        y='ATTACK3'
        a-=3
    elif b>=2:
        y='DEFEND2'
    else:
        y='IQ'
        a+=1
    list1.append(y)
    if x=='IQ':
        b+=1
    elif x in ['ATTACK1','DEFEND1','DEFEND2']:
        b-=1
    elif x in ['ATTACK2','DEFEND3']:
        b-=2
    else:
        b-=3
    if y=='ATTACK3':
        if x[-1]!='3':
            jg='MING'
            break
    elif x=='ATTACK3' or (x=='ATTACK2' and y!='DEFEND2') or (x=='ATTACK1' and y=='IQ'):
        jg='HONG'
        break
print(''.join(list1))
print(jg)
