#include<stdio.h>
int main(){
int n,a1,b1,c1,d1,a2,b2,c2,d2,e,f,m1,m2,i;
char ch;
while(scanf("%d",&n)!=EOF){
for(i=1;i<=2;i++){
scanf(" %c",&ch);
if(ch=='X')scanf("%d%d%d%d",&a1,&b1,&c1,&d1);
if(ch=='Z')scanf("%d%d%d%d",&a2,&b2,&c2,&d2);
}
e=0;f=0;
while(n>0){
  if(a1==a2&&d1>0&&d2>0){
    m1=(b1+c1)/2*((d1+10)/100);
    m2=(b2+4*c2)*(d2+10)/500;
    d1=d1-m2;d2=d2-m1;
  }
  if(d1>0){
    if(a1==19)e=1;
    if(a1==1)e=0;
    if(e==0)a1++;
    else a1--;
  }
  if(d2>0){
    if(f==0){
      if(a2==18){a2=18;f=1;}
      else if(a2==19){a2=17;f=1;}
      else a2=a2+2;
    }
    else{
      if(a2==2){a2=1;f=0;}
      else if(a2==1){a2=3;f=0;}
      else a2=a2-2;
    }
  }
  n--;
}
printf("X %d %d\n",a1,d1);
printf("Z %d %d\n",a2,d2);
}
return 0;
}
