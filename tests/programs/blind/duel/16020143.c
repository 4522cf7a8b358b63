#include<stdio.h>
#include<stdlib.h>
void main()
{
	int n,i,X[5],Z[5],*p,m,k;
	char c[2];
	FILE *f1,*f2;
	f1=fopen("in.txt","r");
	f2=fopen("16020143.txt","w");
	fscanf(f1,"%d",&n);
	for(i=0;i<2;i++)
	{
		fscanf(f1,"%s",c);
		if(*c=='X')p=X;else p=Z;
		fscanf(f1,"%d%d%d%d",p,p+1,p+2,p+3);
		p[4]=1;
	}
	for(i=n;i>=1;i--)
	{
		if(X[0]==Z[0]&&X[3]>0&&Z[3]>0)
		{
			m=(X[1]+X[2])*(X[3]+10)/2/100;
			k=(Z[1]+Z[2]*4)*(Z[3]+10)/5/100;
			X[3]=X[3]-k;
			Z[3]=Z[3]-m;
		}
		if(X[3]>0)
		{
			if(X[0]==19)X[4]=-1;
			if(X[0]==1)X[4]=1;
			X[0]=X[0]+X[4];
		}
		if(Z[3]>0)
		{
			if(Z[0]==19)Z[4]=-1;
			if(Z[0]==1)Z[4]=1;
			Z[0]=Z[0]+2*Z[4];
		}
	}
	fprintf(f2,"X %d %d\n",X[0],X[3]);
	fprintf(f2,"Z %d %d\n",Z[0],Z[3]);
	fclose(f1);
	fclose(f2);
	printf("计算完成！\n");
	system("pause");
}
