#include<stdio.h>
#include<string.h>
char s[800000];
int main()
{
    int i=0,len,t=0,m=0,h=0,last=0;
    int hk,hl,mk,ml;   //k:0 IQ 1攻击 2防御   l:等级
    scanf("%s",s);
    len=strlen(s);
    while(i<len)
    {
        t++;
        if(s[i]=='I')
        {
            hk=0;hl=0;
            i=i+2;
        }
        else if(s[i]=='A')
        {
            hk=1;hl=s[i+6]-'0';
            i=i+7;
        }
        else
        {
            hk=2;hl=s[i+6]-'0';
            i=i+6;
        }
        if(t==1){mk=0;ml=0;}
        else if(t==2){mk=2;ml=1;}
        else if(t==3&&last==0){mk=2;ml=2;}
        else if(m>=3){mk=1;ml=3;}
        else if(h>=2){mk=2;ml=2;}
        else{mk=0;ml=0;}
        if(mk==0){printf("IQ");m++;}
        if(mk==1){printf("ATTACK3");m=m-3;}
        if(mk==2){printf("DEFEND%d",ml);m--;}
        if(hk==0)h++;
        if(hk==1)h=h-hl;
        if(hk==2)
        {
            if(hl==3)h=h-2;
            else h--;
        }
        if(mk==1&&ml>hl)
        {
            printf("\nMING\n");
            return 0;
        }
        if(hk==1&&hl>ml)
        {
            printf("\nHONG\n");
            return 0;
        }
        last=hk;
    }
    printf("\nUNDECIDED\n");
    return 0;
}
