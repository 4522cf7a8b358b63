#include<stdio.h>
#include<conio.h>
#define N 20
void main()
{
	char s[N];
	int kind[N],deng[N],n=0,i,xm=0,xh=0,k,d;
	fgets(s,N,stdin);
	for(i=0;s[i]!='\0';i++)
	{
		if(s[i]=='Q')
		{	n++;kind[n]=1;deng[n]=0;	}
		else if(s[i]>='1'&&s[i]<='3')
		{	n++;kind[n]=s[i-1]=='K'?2:3;deng[n]=s[i]-'0';	}
	}
	for(i=1;i<=n;i++)
	{
		k=1;d=0;
		if(xh>=2){k=3;d=2;}
		if(xm>=3){k=2;d=3;}
		if(i==3&&kind[2]==1){k=3;d=2;}
		if(i==2){k=3;d=1;}
		if(k==1){printf("IQ");xm=xm+1;}
		else if(k==2){printf("ATTACK3");xm=xm-3;}
		else{printf("DEFEND%d",d);xm=xm-1;}
		if(kind[i]==1)xh=xh+1;
		else if(kind[i]==2)xh=xh-deng[i];
		else xh=xh-(deng[i]==3?2:1);
		if(k==2&&d>deng[i]){printf("\nMING");break;}
		if(kind[i]==2&&deng[i]>d){printf("\nHONG");break;}
	}
	getch();
}
