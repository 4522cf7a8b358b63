#include<stdio.h>
int main()
{
	int c,j,x,y,lun=0,shang=0,jieguo=0;
	int hong=0;
	int ming;
	/* 0是IQ 1-3是攻击 11-13是防御 */
	while((c=getchar())!=EOF&&c!='\n')
	{
		lun++;
		if(c=='I')
		{	getchar();
			y=0;
		}
		else
		{	for(j=0;j<5;j++) getchar();
			y=getchar()-'0';
			if(c=='D') y+=10;
		}
		if(lun==1) x=0;
		else if(lun==2) x=11;
		else if(lun==3&&shang==0) x=12;
		else if(ming>3) x=3;
		else if(hong>=2) x=12;
		else x=0;
		switch(x)
		{	case 0:printf("IQ");ming++;break;
			case 3:printf("ATTACK3");ming-=3;break;
			case 11:printf("DEFEND1");ming--;break;
			case 12:printf("DEFEND2");ming--;break;
		}
		if(y==0) hong++;
		else if(y<10) hong-=y;
		else if(y==13) hong-=2;
		else hong--;
		if(x==3&&y%10<3)
		{	jieguo=1;
			break;
		}
		if(y<10&&y>x%10)
		{	jieguo=2;
		}
		shang=y;
	}
	if(jieguo==0) printf("\nUNDECIDED\n");
	if(jieguo==1) printf("\nMING\n");
	if(jieguo==2) printf("\nHONG\n");
	return 0;
}
