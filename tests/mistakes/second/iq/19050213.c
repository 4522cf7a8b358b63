#include<stdio.h>
#include<string.h>
char a[710000],b[710000];
int main()
{int i,k=0,n1=0,n2=0,f,g,q=0,w=0;
 scanf("%s",a);
 for(i=0;a[i]!='\0';i++)
 {if(a[i]!='Q'&&(a[i]<'1'||a[i]>'3')) continue;
  k++;
  f=0;g=0;
  if(k==2) f=1;
  else if(k==3&&q==1) f=2;
  else if(k>2&&n1>=3) g=3;
  else if(k>2&&n2>=2) f=2;
  if(f==1) {strcat(b,"DEFEND1");n1--;}
  else if(f==2) {strcat(b,"DEFEND2");n1--;}
  else if(g==3) {strcat(b,"ATTACK3");n1=n1-3;}
  else {strcpy(b,"IQ");n1++;}
  q=0;
  if(a[i]=='Q')
  {n2++;
   q=1;
   if(g==3) w=1;
  }
  else if(a[i-1]=='K')
  {if(g==3&&a[i]!='3') w=1;
   if(g==0&&a[i]-'0'>f) w=2;
  }
  else
  {if(g==3&&a[i]!='3') w=1;
   n2=n2-(a[i]=='3'?2:1);
  }
  if(w!=0) break;
 }
 puts(b);
 if(w==1) puts("MING");
 else if(w==2) puts("HONG");
 else puts("UNDECIDED");
 return 0;
}
