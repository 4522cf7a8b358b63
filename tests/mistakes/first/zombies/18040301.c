#include <stdio.h>
#include "lib1859.h"
int a[1005][1005],sum[1005],used[1005];
int main()
{
    int n,i,j,max,k;
    Billy_Starts_The_Game();
    n=Billy_Tells_You_N();
    for(i=1;i<=n;i++)
        for(j=1;j<=n;j++)
            a[i][j]=Billy_Tells_You_Aij(i,j);
    for(i=1;i<=n;i++)
        for(j=1;j<=n;j++)
            sum[i]=sum[i]+a[i][j];
    while(1)
    {
        max=-1;
        for(i=1;i<=n;i++)
        {
            if(used[i]==0&&sum[i]>max)
            {
                max=sum[i];
                k=i;
            }
        }
        used[k]=1;
        j=You_Choose(k);
        used[j]=1;
    }
    return 0;
}
