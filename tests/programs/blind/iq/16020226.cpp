#include<iostream>
#include<string>
using namespace std;
int main()
{
	string s,now,before,win="MING";
	int iq1=0,iq2=0,n=0;
	cin>>s;
	for(int i=0;i<s.length();i++)
	{
		now+=s[i];
		if(now!="IQ"&&now.length()<7) continue;
		n++;
		bool over=false;
		if(n==2)
		{
			cout<<"DEFEND1";iq1--;
			if(now=="ATTACK2"||now=="ATTACK3"){win="HONG";over=true;}
		}
		else if((n==3&&before=="IQ")||(iq1<3&&iq2>=2))
		{
			cout<<"DEFEND2";iq1--;
			if(now=="ATTACK3"){win="HONG";over=true;}
		}
		else if(iq1>=3)
		{
			cout<<"ATTACK3";iq1-=3;//手雷 
			if(now!="ATTACK3"&&now!="DEFEND3"){win="MING";over=true;}
		}
		else
		{
			cout<<"IQ";iq1++;
		}
		if(over) break;
		if(now=="IQ") iq2++;
		if(now=="ATTACK1"||now=="DEFEND1"||now=="DEFEND2") iq2--;
		if(now=="ATTACK2"||now=="DEFEND3") iq2-=2;
		if(now=="ATTACK3") iq2-=3;
		before=now;
		now="";
	}
	cout<<endl<<win<<endl;
	return 0;
}
