#include<stdio.h>
enum {IQ,A1,A2,A3,D1,D2,D3};
char *word[]={"IQ","ATTACK1","ATTACK2","ATTACK3","DEFEND1","DEFEND2","DEFEND3"};

int next()
{
	int c=getchar(),d,k;
	if(c=='I')
	{
		getchar();
		return IQ;
	}
	if(c!='A'&&c!='D') return -1;
	for(k=0;k<6;k++) d=getchar();
	if(c=='A') return d-'0';
	return d-'0'+3;
}

int beat(int a,int b)
{
	if(a<A1||a>A3) return 0;
	if(b>=D1) b=b-3;
	return a>b;
}

int main()
{
	int t=0,em=0,eh=0,last=-1,h,m;
	while((h=next())!=-1)
	{
		t++;
		if(t==1) m=IQ;
		else if(t==2) m=D1;
		else if(t==3&&last==IQ) m=D2;
		else if(em>=3) m=A3;
		else if(eh>=2) m=D2;
		else m=IQ;
		printf("%s",word[m]);
		if(beat(m,h)){puts("\nMING");return 0;}
		if(beat(h,m)){puts("\nHONG");return 0;}
		if(m==IQ) em++;
		else if(m==A3) em-=3;
		else em--;
		switch(h)
		{
			case IQ:
				eh++;
			case A1:
			case D1:
			case D2:
				eh--;
				break;
			case A2:
			case D3:
				eh-=2;
				break;
			case A3:
				eh-=3;
		}
		last=h;
	}
	puts("\nUNDECIDED");
	return 0;
}
