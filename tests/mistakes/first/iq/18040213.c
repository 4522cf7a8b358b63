#include<stdio.h>
char s[777777];
int main(){
	int i=0,k,a=0,b=0,p,q,r=0;
	gets(s);
	for(k=1;s[i]>'0';k++){
		if(k==1)p=0;
		else if(k==2)p=21;
		else if(k==3&&r==0)p=22;
		else if(a>2)p=13;
		else if(b>1)p=22;
		else p=0;
		if(s[i]=='I'){
			q=0;
			b++;
			i+=2;
		}else if(s[i]=='A'){
			q=10+s[i+6]-'0';
			a-=q%10;
			i+=7;
		}else{
			q=20+s[i+6]-'0';
			b-=q==23?2:1;
			i+=6;
		}
		if(p==0)printf("IQ"),a++;
		else if(p==13)printf("ATTACK3"),a-=3;
		else printf("DEFEND%d",p%10),a--;
		if(p/10==1&&p%10>q%10){printf("\nMING");return 0;}
		if(q/10==1&&q%10>p%10){printf("\nHONG");return 0;}
		r=q;
	}
	printf("\nUNDECIDED");
	return 0;
}
