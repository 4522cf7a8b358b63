#include <stdio.h>
#include "lib1859.h"
int main()
{
	int a[1001][1001];
	double v[1001];
	int n,i,j,x;
	Billy_Starts_The_Game();
	n=Billy_Tells_You_N();
	for(i=1;i<=n;i++)
		for(j=1;j<=n;j++)
			a[i][j]=Billy_Tells_You_Aij(i,j);
	for(i=1;i<=n;i++)
	{
		v[i]=0;
		for(j=1;j<=n;j++)
			v[i]+=a[i][j]/2.0+a[j][i]/2.0;	//每格行列各分一半
	}
	for(j=0;j<n;j+=2)
	{
		x=1;
		for(i=2;i<=n;i++)
			if(v[i]>v[x]) x=i;
		v[x]=-1;
		x=You_Choose(x);
		v[x]=-1;
	}
	return 0;
}
