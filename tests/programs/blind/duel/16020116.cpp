#include<iostream>
#include<cstdio>
using namespace std;
struct ren
{
	int wz,nl,wy,sm,fx;
}x,z,t;
int main()
{
	freopen("in.txt","r",stdin);
	freopen("16020116.txt","w",stdout);
	int n;
	char c;
	cin>>n;
	for(int i=0;i<2;i++)
	{
		cin>>c>>t.wz>>t.nl>>t.wy>>t.sm;
		t.fx=1;
		if(c=='X') x=t;
		else z=t;
	}
	while(n--)
	{
		if(x.wz==z.wz&&x.sm>0&&z.sm>0)//相遇 
		{
			int a=(5*x.nl+5*x.wy)*(x.sm+10)/1000;
			int b=(2*z.nl+8*z.wy)*(z.sm+10)/1000;
			x.sm-=b;z.sm-=a;
		}
		if(x.sm>0)
		{
			if(x.wz+x.fx>19||x.wz+x.fx<1) x.fx=-x.fx;//到头就掉头 
			x.wz+=x.fx;
		}
		if(z.sm>0)
		{
			if(z.wz+2*z.fx>19||z.wz+2*z.fx<1) z.fx=-z.fx;
			z.wz+=2*z.fx;
		}
	}
	cout<<"X "<<x.wz<<" "<<x.sm<<endl;
	cout<<"Z "<<z.wz<<" "<<z.sm<<endl;
	return 0;
}
