#include<iostream>
using namespace std;
int main()
{
	int n;
	while(cin>>n)
	{
		char name[2];
		int wz[2],nl[2],wy[2],sm[2];
		int fx[2]={1,1};
		bool si[2]={false,false};
		for(int i=0;i<2;i++)
			cin>>name[i]>>wz[i]>>nl[i]>>wy[i]>>sm[i];
		int x=0,z=1;
		if(name[0]=='Z'){x=1;z=0;}
		for(int t=0;t<n;t++)
		{
			if(wz[0]==wz[1]&&!si[0]&&!si[1])
			{
				int gx=(nl[x]+wy[x])*(sm[x]+10)/200;
				int gz=(nl[z]+wy[z]*4)*(sm[z]+10)/500;
				sm[x]-=gz;
				sm[z]-=gx;
			}
			for(int i=0;i<2;i++)
			{
				if(sm[i]<0) si[i]=true;
				if(si[i]) continue;
				if(i==x) wz[i]+=fx[i];
				else wz[i]+=fx[i]*2;
				if(wz[i]>19){wz[i]=38-wz[i];fx[i]=-1;}
				if(wz[i]<1){wz[i]=2-wz[i];fx[i]=1;}
			}
		}
		cout<<"X "<<wz[x]<<" "<<sm[x]<<endl;
		cout<<"Z "<<wz[z]<<" "<<sm[z]<<endl;
	}
	return 0;
}
