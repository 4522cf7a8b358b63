#include<iostream>
#include<fstream>
#include<cstdlib>
using namespace std;
int weizhi[2],wuyi[2],neili[2],shengming[2],fangxiang[2]={1,1};
int n;
void duru()
{
	ifstream f("D:\\homework\\in.txt");
	f>>n;
	for(int i=0;i<2;i++)
	{
		char c;
		int k=0;
		f>>c;
		if(c=='Z')k=1;
		f>>weizhi[k]>>wuyi[k]>>neili[k]>>shengming[k];
	}
}
void dajia()
{
	if(shengming[0]<=0||shengming[1]<=0)return;
	int g0=(5*neili[0]+5*wuyi[0])*(shengming[0]+10)/1000;
	int g1=(2*neili[1]+8*wuyi[1])*(shengming[1]+10)/1000;
	shengming[0]-=g1;
	shengming[1]-=g0;
}
void yidong(int k)
{
	if(shengming[k]<=0)return;
	for(int j=0;j<=k;j++)
	{
		if(weizhi[k]==19)fangxiang[k]=-1;
		else if(weizhi[k]==1)fangxiang[k]=1;
		weizhi[k]+=fangxiang[k];
	}
}
void shuchu()
{
	ofstream f("D:\\homework\\16020140.txt");
	f<<"X "<<weizhi[0]<<" "<<shengming[0]<<endl<<"Z "<<weizhi[1]<<" "<<shengming[1]<<endl;
}
int main()
{
	duru();
	for(int i=1;i<=n;i++)
	{
		if(weizhi[0]==weizhi[1])dajia();
		yidong(0);
		yidong(1);
	}
	shuchu();
	system("pause");
	return 0;
}
