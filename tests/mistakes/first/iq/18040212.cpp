#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
queue<int> q;//0是IQ，正数攻击，负数防御
int main()
{
	char c,f=0;
	while(cin>>c)
	{
		if(c=='Q') q.push(0);
		else if(c=='K'||c=='N') f=c;
		else if(c>='1'&&c<='3')
		{
			if(f=='K') q.push(c-'0');
			else q.push('0'-c);
		}
	}
	int t=0,m=0,h=0,pre=9,flag=0;
	while(!q.empty()&&!flag)
	{
		int x=q.front();
		q.pop();
		t++;
		if(t==2)
		{
			cout<<"DEFEND1";
			m--;
			if(x>1) flag=2;
		}
		else if((t==3&&pre==0)||(m<3&&h>2))
		{
			cout<<"DEFEND2";
			m--;
			if(x>2) flag=2;
		}
		else if(m>=3)
		{
			cout<<"ATTACK3";
			m-=3;
			if(x!=-3&&x!=3) flag=1;
		}
		else
		{
			cout<<"IQ";
			m++;
			if(x>0) flag=2;
		}
		if(x==0) h++;
		else if(x>0) h-=x;
		else if(x==-3) h-=2;
		else h--;
		pre=x;
	}
	cout<<endl;
	if(flag==0) cout<<"UNDECIDED";
	if(flag==1) cout<<"MING";
	if(flag==2) cout<<"HONG";
	return 0;
}
