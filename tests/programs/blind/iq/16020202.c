#include<stdio.h>
#include<string.h>
int main()
{
	char s[100000],t,pre=0,mt;
	int i=0,r=0,a=0,b=0,l,ml,len;
	scanf("%s",s);
	len=strlen(s);
	while(i<len)
	{
		r++;
		t=s[i];
		if(t=='I'){l=0;i+=2;}
		else{l=s[i+6]-48;i+=7;}
		if(r==1){mt='I';ml=0;}
		else if(r==2){mt='D';ml=1;}
		else if(r==3&&pre=='I'){mt='D';ml=2;}
		else if(a>3){mt='A';ml=3;}
		else if(b>=2){mt='D';ml=2;}
		else{mt='I';ml=0;}
		if(mt=='I'){printf("IQ");a++;}
		if(mt=='D'){printf("DEFEND%d",ml);a--;}
		if(mt=='A'){printf("ATTACK%d",ml);a-=3;}
		if(t=='I')b++;
		if(t=='D')b-=(l+1)/2;
		if(t=='A')b-=l;
		if(mt=='A'&&ml>l){printf("\nMING\n");break;}
		if(t=='A'&&l>ml){printf("\nHONG\n");break;}
		pre=t;
	}
	return 0;
}
