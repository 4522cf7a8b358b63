#include<stdio.h>
int main()
{
	FILE *f1=fopen("in.txt","r");
	FILE *f2=fopen("19050116.txt","w");
	int a[3][6];
	int n,i,j,r,u,v;
	char m[3];
	while(!feof(f1))
	{
		fscanf(f1,"%d",&n);
		for(i=1;i<=2;i++)
		{
			fscanf(f1,"%s",m);
			r=m[0]=='X'?1:2;
			for(j=1;j<=4;j++)
			fscanf(f1,"%d",&a[r][j]);
			a[r][5]=1;
		}
		for(i=1;i<=n;i++)
		{
			if(a[1][1]==a[2][1])
			if(a[1][4]>0&&a[2][4]>0)
			{
				u=(a[1][2]+a[1][3])*5*(a[1][4]+10)/1000;
				v=(a[2][2]*2+a[2][3]*8)*(a[2][4]+10)/1000;
				a[1][4]-=v;a[2][4]-=u;
			}
			for(r=1;r<=2;r++)
			for(j=1;j<=r&&a[r][4]>0;j++)
			{
				if(a[r][1]==1) a[r][5]=1;
				if(a[r][1]==19) a[r][5]=-1;
				a[r][1]+=a[r][5];
			}
		}
		fprintf(f2,"X %d %d\n",a[1][1],a[1][4]);
		fprintf(f2,"Z %d %d\n",a[2][1],a[2][4]);
	}
	fclose(f1);fclose(f2);
	return 0;
}
