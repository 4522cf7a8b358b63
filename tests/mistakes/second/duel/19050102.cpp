#include<iostream>
using namespace std;
struct hero{
	char name;
	int pos,force,skill,life;
	int dir;
};
void walk(hero h,int k){
	if(h.life<=0) return;
	for(int i=1;i<=k;i++){
		if(h.pos==19) h.dir=-1;
		if(h.pos==1) h.dir=1;
		h.pos+=h.dir;
	}
}
int main(){
	int n;
	while(cin>>n){
		hero a,b;
		cin>>a.name>>a.pos>>a.force>>a.skill>>a.life;
		cin>>b.name>>b.pos>>b.force>>b.skill>>b.life;
		if(a.name=='Z') swap(a,b);
		a.dir=b.dir=1;
		while(n--){
			if(a.pos==b.pos&&a.life>0&&b.life>0){
				int p=(a.force+a.skill)*(a.life+10)/200;
				int q=(b.force+4*b.skill)*(b.life+10)/500;
				a.life-=q;
				b.life-=p;
			}
			walk(a,1);
			walk(b,2);
		}
		cout<<"X "<<a.pos<<" "<<a.life<<endl;
		cout<<"Z "<<b.pos<<" "<<b.life<<endl;
	}
	return 0;
}
