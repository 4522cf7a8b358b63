#include <stdio.h>
#include <string.h>
char s[800000];
int main()
{
    int i=0,len,lun=0,ming=0,hong=0;
    int mj,hj;
    char mz,hz,shang=' ';
    scanf("%s",s);
    len=strlen(s);
    while(i<len)
    {
        lun++;
        hz=s[i];
        if(hz=='I'){hj=0;i+=2;}
        else{hj=s[i+6]-48;i+=7;}
        //小明出招
        if(lun==1){mz='I';mj=0;ming++;}
        else if(lun==2){mz='D';mj=1;}
        else if(lun==3&&shang=='I'){mz='D';mj=2;ming--;}
        else if(hong>=2){mz='D';mj=2;ming--;}
        else if(ming>=3){mz='A';mj=3;ming-=3;}
        else{mz='I';mj=0;ming++;}
        if(mz=='I') printf("IQ");
        if(mz=='D') printf("DEFEND%d",mj);
        if(mz=='A') printf("ATTACK%d",mj);
        //小红的能量
        if(hz=='I') hong++;
        else if(hz=='A') hong-=hj;
        else if(hj==3) hong-=2;
        else hong--;
        //判断输赢
        if(mz=='A'&&mj>hj)
        {
            printf("\nMING\n");
            return 0;
        }
        if(hz=='A'&&hj>mj)
        {
            printf("\nHONG\n");
            return 0;
        }
        shang=hz;
    }
    printf("\nUNDECIDED\n");
    return 0;
}
