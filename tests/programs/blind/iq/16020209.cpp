#include<cstdio>
#include<cstring>
#include<cstdlib>
int a[10005];//正数攻击 负数防御 0是IQ
int main()
{
	char s[70005];
	int n=0;
	scanf("%s",s);
	for(int i=0;s[i];i++)
	{
		if(s[i]=='Q') a[n++]=0;
		if(s[i]=='K') a[n++]=s[i+1]-'0';
		if(s[i]=='N') a[n++]=-(s[i+2]-'0');
	}
	int p=0,q=0,w=0;
	for(int i=0;i<n&&w==0;i++)
	{
		int b;
		if(i==0) b=0;
		else if(i==1) b=-1;
		else if(i==2&&a[0]==0) b=-2;
		else if(p>=3) b=3;
		else if(q>=2) b=-2;
		else b=0;
		switch(b)
		{
			case 0:printf("IQ");p++;break;
			case 3:printf("ATTACK3");p-=3;break;
			default:printf("DEFEND%d",-b);p--;
		}
		if(a[i]==0) q++;
		else if(a[i]>0) q-=a[i];
		else if(a[i]==-3) q-=2;
		else q--;
		if(b>abs(a[i])) w=1;
		if(a[i]>abs(b)) w=2;
	}
	printf(w==1?"\nMING\n":"\nHONG\n");
	return 0;
}
