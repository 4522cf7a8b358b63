#include<cstdio>
#include<iostream>
using namespace std;
int n,xw,xn,xy,xs,zw,zn,zy,zs,xf,zf;
void init()
{
	char c;
	for(int i=1;i<=2;i++)
	{
		cin>>c;
		switch(c)
		{
			case 'X':cin>>xw>>xn>>xy>>xs;break;
			case 'Z':cin>>zw>>zn>>zy>>zs;break;
		}
	}
	xf=1;zf=1;
}
void da()
{
	if(xs<=0||zs<=0||xw!=zw) return;
	int p=(xn*50+xy*50)*(xs+10)/10000;
	int q=(zn*20+zy*80)*(zs+10)/10000;
	xs-=q;zs-=p;
}
void xzou()
{
	xw+=xf;
	if(xw==19) xf=-1;
	if(xw==1) xf=1;
}
void zzou()
{
	zw+=zf*2;
	if(zw==20) zw=18,zf=-1;
	if(zw==21) zw=17,zf=-1;
	if(zw==0) zw=2,zf=1;
	if(zw==-1) zw=3,zf=1;
}
int main()
{
	while(cin>>n)
	{
		init();
		for(int i=1;i<=n;i++)
		{
			da();
			if(xs>0) xzou();
			if(zs>0) zzou();
		}
		printf("X %d %d\nZ %d %d\n",xw,xs,zw,zs);
	}
	return 0;
}
