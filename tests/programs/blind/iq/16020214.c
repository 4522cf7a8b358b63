#include<stdio.h>
#include<string.h>
int ming,hong;
int jisuan(char *g)
{
	if(!strcmp(g,"IQ")) return 1;
	if(!strcmp(g,"ATTACK3")) return -3;
	if(!strcmp(g,"ATTACK2")||!strcmp(g,"DEFEND3")) return -2;
	return -1;
}
int sha(char *a,char *b)
{
	if(a[0]!='A') return 0;
	if(b[0]=='I') return 1;
	return a[6]>b[6];
}
int main()
{
	char s[8000],g[1200][8]={0},m[8];
	int i,n=0,k=0;
	FILE *fp;
	printf("请输入小红的手势：");
	scanf("%s",s);
	for(i=0;s[i];i++)
	{
		g[n][k++]=s[i];
		if(s[i]=='Q'||k==7){n++;k=0;}
	}
	fp=fopen("16020214.txt","w");
	for(i=0;i<n;i++)
	{
		if(i==0) strcpy(m,"IQ");
		else if(i==1) strcpy(m,"DEFEND1");
		else if(i==2&&g[1][0]=='I') strcpy(m,"DEFEND2");
		else if(ming>=3) strcpy(m,"ATTACK3");
		else if(hong>=2) strcpy(m,"DEFEND2");
		else strcpy(m,"IQ");
		fputs(m,fp);
		if(sha(m,g[i])){fputs("\nMING\n",fp);break;}
		if(sha(g[i],m)){fputs("\nHONG\n",fp);break;}
		ming+=jisuan(m);
		hong+=jisuan(g[i]);
	}
	fclose(fp);
	return 0;
}
