#include<iostream>
using namespace std;
int main()
{
	int n,a,a1,a2,a3,b,b1,b2,b3;
	char c1,c2;
	cin>>n>>c1>>a>>a1>>a2>>a3>>c2>>b>>b1>>b2>>b3;
	if(c1=='Z'){swap(a,b);swap(a1,b1);swap(a2,b2);swap(a3,b3);}
	int da=1,db=2;
	int la=a,lb=b;//上一步的位置 
	for(int i=1;i<=n;i++)
	{
		int meet=0;
		if(a==b) meet=1;
		if((la-lb)*(a-b)<0) meet=1;//擦肩而过 
		if(meet==1&&a3>0&&b3>0)
		{
			int t=a3;
			a3=a3-(2*b1+8*b2)*(b3+10)/1000;
			b3=b3-(5*a1+5*a2)*(t+10)/1000;
		}
		la=a;lb=b;
		if(a3>0)
		{
			a=a+da;
			if(a>19||a<1){da=-da;a=a+2*da;}
		}
		if(b3>0)
		{
			b=b+db;
			if(b>19){b=19*2-b;db=-2;}
			else if(b<1){b=2-b;db=2;}
		}
	}
	cout<<"X"<<" "<<a<<" "<<a3<<endl;
	cout<<"Z"<<" "<<b<<" "<<b3<<endl;
	return 0;
}
