#include<stdio.h>
#include<stdlib.h>
struct ren
{
  int wz;   /*位置*/
  int nl;   /*内力*/
  int wy;   /*武艺*/
  int sm;   /*生命*/
  char fx;  /*方向*/
}X,Z,T;
void movex()
{
  switch(X.fx)
  {
    case 'R':
      if(X.wz==19) {X.wz=18;X.fx='L';}
      else X.wz++;
      break;
    case 'L':
      if(X.wz==1) {X.wz=2;X.fx='R';}
      else X.wz--;
      break;
  }
}
void movez()
{
  switch(Z.fx)
  {
    case 'R':
      if(Z.wz==19) {Z.wz=17;Z.fx='L';}
      else if(Z.wz==18) Z.fx='L';
      else Z.wz+=2;
    case 'L':
      if(Z.wz==1) {Z.wz=3;Z.fx='R';}
      else if(Z.wz==2) Z.fx='R';
      else Z.wz-=2;
      break;
  }
}
void fight()
{
  int a,b;
  a=(50*X.nl+50*X.wy)*(X.sm+10)/10000;
  b=(20*Z.nl+80*Z.wy)*(Z.sm+10)/10000;
  X.sm-=b;
  Z.sm-=a;
}
int main()
{
  FILE *in,*out;
  int n,i;
  char s[10];
  if((in=fopen("in.txt","r"))==NULL)
  {
    printf("cannot open file\n");
    exit(0);
  }
  out=fopen("19050110.txt","w");
  while(fscanf(in,"%d",&n)==1)
  {
    for(i=1;i<=2;i++)
    {
      fscanf(in,"%s%d%d%d%d",s,&T.wz,&T.nl,&T.wy,&T.sm);
      T.fx='R';
      if(s[0]=='X') X=T;
      else Z=T;
    }
    for(i=1;i<=n;i++)
    {
      if(X.wz==Z.wz&&X.sm>0&&Z.sm>0) fight();
      if(X.sm>0) movex();
      if(Z.sm>0) movez();
    }
    fprintf(out,"X %d %d\nZ %d %d\n",X.wz,X.sm,Z.wz,Z.sm);
  }
  fclose(in);
  fclose(out);
  return 0;
}
