#include<vector>
#include"lib1859.h"
using namespace std;
int main()
{
	Billy_Starts_The_Game();
	int n=Billy_Tells_You_N();
	vector<vector<int> > a(n+1,vector<int>(n+1));
	vector<int> shui(n+1,0);//0没人选 1我 2比利
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
		{
			int z=Billy_Tells_You_Aij(i,j);
			a[i][j]+=z;
			a[j][i]+=z;
		}
	for(;;)
	{
		int zuida=-1,xuan=0;
		for(int i=1;i<=n;i++)
		{
			if(shui[i]!=0) continue;
			int shouyi=0;
			for(int j=1;j<=n;j++)
			{
				if(shui[j]!=0||j==i)
					shouyi+=a[i][j];
			}
			if(shouyi>zuida)
			{
				zuida=shouyi;
				xuan=i;
			}
		}
		shui[xuan]=1;
		int b=You_Choose(xuan);
		shui[b]=2;
	}
}
