#include<stdio.h>
int main()
{
	int n,i,p,f,s,l;
	int xp,xf,xs,xl,zp,zf,zs,zl,xd,zd,a,b;
	char c;
	FILE *in,*out;
	in=fopen("in.txt","r");
	out=fopen("18040101.txt","w");
	while(fscanf(in,"%d",&n)!=EOF)
	{
		for(i=0;i<2;i++)
		{
			fscanf(in," %c%d%d%d%d",&c,&p,&f,&s,&l);
			if(c=='X'){xp=p;xf=f;xs=s;xl=l;}
			else{zp=p;zf=f;zs=s;zl=l;}
		}
		xd=1;zd=1;
		for(i=0;i<n;i++)
		{
			if(xp==zp&&xl>0&&zl>0)
			{
				a=(5*xf+5*xs)*(xl+10)/1000;
				b=(2*zf+8*zs)*(zl+10)/1000;
				xl=xl-b;
				zl=zl-a;
			}
			if(xl>0)
			{
				xp=xp+xd;
				if(xp>19)
				{
					xp=18;
					xd=-1;
				}
				if(xp<1)
				{
					xp=2;
					xd=1;
				}
			}
			if(zl>0)
			{
				zp=zp+2*zd;
				if(zp>19)
				{
					zp=38-zp;
					zd=-1;
				}
				if(zp<1)
				{
					zp=2-zp;
					zd=-1;
				}
			}
		}
		fprintf(out,"X %d %d\nZ %d %d\n",xp,xl,zp,zl);
	}
	fclose(in);
	fclose(out);
	return 0;
}
