#include<stdio.h>
#include"lib1859.h"
int main()
{
	int n,i,j,t,hang=0,lie=0;
	int he[1001],hao[1001],xuan[1001]={0};
	Billy_Starts_The_Game();
	n=Billy_Tells_You_N();
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=n;j++)
		{
			hang+=Billy_Tells_You_Aij(i,j);
			lie+=Billy_Tells_You_Aij(j,i);
		}
		he[i]=hang+lie;
		hao[i]=i;
	}
	//冒泡排序
	for(i=1;i<n;i++)
	{
		for(j=1;j<=n-i;j++)
		{
			if(he[j]<he[j+1])
			{
				t=he[j];he[j]=he[j+1];he[j+1]=t;
			}
		}
	}
	for(i=1;i<=n;i++)
	{
		if(xuan[hao[i]]==0)
		{
			t=You_Choose(hao[i]);
			xuan[t]=1;
		}
	}
	return 0;
}
