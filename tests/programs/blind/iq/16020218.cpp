#include<iostream>
#include<cstdio>
using namespace std;
struct act{
	char type;
	int lv;
};
bool rd(act &x){
	char c;
	if(!(cin>>c)) return 0;
	x.type=c;
	x.lv=0;
	if(c=='I') cin>>c;
	else{
		for(int i=0;i<6;i++) cin>>c;
		x.lv=c-'0';
	}
	return 1;
}
void pay(act x,int &e){
	if(x.type=='I') e++;
	else if(x.type=='A') e-=x.lv;
	else if(x.lv==3) e-=2;
	else e--;
}
int main(){
	freopen("in.txt","r",stdin);
	act h[5000],m;
	int em=0,eh=0;
	for(int t=1;rd(h[t]);t++){
		pay(h[t],eh);
		if(t==1) m={'I',0};
		else if(t==2) m={'D',1};
		else if(t==3&&h[2].type=='I') m={'D',2};
		else if(em>=3) m={'A',3};
		else if(eh>=2) m={'D',2};
		else m={'I',0};
		pay(m,em);
		if(m.type=='I') cout<<"IQ";
		else cout<<(m.type=='A'?"ATTACK":"DEFEND")<<m.lv;
		if(m.lv>h[t].lv&&m.type=='A'){
			cout<<endl<<"MING";
			break;
		}
		if(m.lv<h[t].lv&&h[t].type=='A'){
			cout<<endl<<"HONG";
			break;
		}
	}
	return 0;
}
