#include<stdio.h>
#include<conio.h>
void main()
{
	FILE *in,*out;
	int n,i,j,a[4],xw,xn,xy,xs,zw,zn,zy,zs,xf=1,zf=1,s1,s2;
	char name[8];
	in=fopen("in.txt","r");
	fscanf(in,"%d",&n);
	for(i=0;i<2;i++)
	{
		fscanf(in,"%s",name);
		for(j=0;j<4;j++) fscanf(in,"%d",&a[j]);
		if(name[0]=='X'){xw=a[0];xn=a[1];xy=a[2];xs=a[3];}
		if(name[0]=='Z'){zw=a[0];zn=a[1];zy=a[2];zs=a[3];}
	}
	for(i=1;i<=n;i++)
	{
		/*先打*/
		if(xw==zw&&xs>0&&zs>0)
		{
			s1=(5*xn+5*xy)*(xs+10)/1000;
			s2=(2*zn+8*zy)*(zs+10)/1000;
			xs-=s2;zs-=s1;
		}
		/*后走*/
		if(xs>0)
		{
			if(xf==1){if(xw<19)xw++;else{xw=18;xf=0;}}
			else{if(xw>1)xw--;else{xw=2;xf=1;}}
		}
		if(zs>0)
		{
			if(zf==1){if(zw<18)zw+=2;else{zw=36-zw;zf=0;}}
			else{if(zw>2)zw-=2;else{zw=4-zw;zf=1;}}
		}
	}
	out=fopen("16020103.txt","w");
	fprintf(out,"X %d %d\nZ %d %d\n",xw,xs,zw,zs);
	fclose(in);fclose(out);
	printf("按任意键退出");
	getch();
}
