def main():
    n=int(input("请输入步数："))
    pos={}
    nl={}
    wy={}
    sm={}
    for i in range(2):
        name,a,b,c,d=input("请输入侠客信息：").split()
        pos[name]=eval(a)
        nl[name]=eval(b)
        wy[name]=eval(c)
        sm[name]=eval(d)
    v={'X':1,'Z':-2}   #两人相向而行
    while n>0:
        n=n-1
        if pos['X']==pos['Z'] and sm['X']>0 and sm['Z']>0:
            g1=(nl['X']+wy['X'])*(sm['X']+10)//200
            g2=(nl['Z']+wy['Z']*4)*(sm['Z']+10)//500
            sm['X']-=g2
            sm['Z']-=g1
        for k in 'XZ':
            if sm[k]<=0:
                continue
            pos[k]+=v[k]
            if pos[k]>19:
                pos[k]=38-pos[k]
                v[k]=-v[k]
            if pos[k]<1:
                pos[k]=2-pos[k]
                v[k]=-v[k]
    out=open("16020123.txt","w")
    for k in 'XZ':
        print(k,pos[k],sm[k],file=out)
    out.close()
    print("已写入文件")
main()
