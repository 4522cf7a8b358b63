#include<stdio.h>
#include "lib1859.h"
int main()
{
	int n,i,j,max,t=0,b;
	int z[1001]={0},flag[1001]={0};
	Billy_Starts_The_Game();
	n=Billy_Tells_You_N();
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=n;j++)
		{
			z[i]=z[i]+Billy_Tells_You_Aij(i,j)+Billy_Tells_You_Aij(j,i);
		}
	}
	do
	{
		max=0;
		for(i=1;i<=n;i++)
		{
			if(flag[i]==0&&z[i]>max)
			{
				max=z[i];
				t=i;
			}
		}
		flag[t]=1;
		b=You_Choose(t);
		flag[b]=1;
	}while(1);
	return 0;
}
