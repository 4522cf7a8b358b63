/* 程序设计基础 大作业1
   学号：16020101 */
#include <stdio.h>
struct hero
{
	char name[4];
	int place;	/*位置*/
	int power;	/*内力*/
	int skill;	/*武艺*/
	int blood;	/*生命力*/
};
int main(void)
{
	struct hero X,Z;
	int N,t=0,dx=1,dz=1,hx,hz;
	freopen("in.txt","r",stdin);
	scanf("%d",&N);
	scanf("%s %d %d %d %d",X.name,&X.place,&X.power,&X.skill,&X.blood);
	scanf("%s %d %d %d %d",Z.name,&Z.place,&Z.power,&Z.skill,&Z.blood);
	while(t<N)
	{
		if(X.blood>0&&Z.blood>0)
			if(X.place==Z.place)
			{
				hx=(50*X.power+50*X.skill)*(X.blood+10)/10000;
				hz=(20*Z.power+80*Z.skill)*(Z.blood+10)/10000;
				X.blood-=hz;
				Z.blood-=hx;
			}
		if(X.blood>0) X.place+=dx;
		if(Z.blood>0) Z.place+=dz*2;
		if(X.place==20){X.place=18;dx=-1;}
		if(X.place==0){X.place=2;dx=1;}
		if(Z.place==20){Z.place=18;dz=-1;}
		if(Z.place==21){Z.place=17;dz=-1;}
		if(Z.place==0){Z.place=2;dz=1;}
		if(Z.place==-1){Z.place=3;dz=1;}
		t++;
	}
	printf("X %d %d\nZ %d %d\n",X.place,X.blood,Z.place,Z.blood);
	return 0;
}
