#include<stdio.h>
typedef struct{
	char id;
	int w,n,y,s,f;
}XK;
XK r[2],tmp;
int main(){
	int n,i,j,k,g[2];
	FILE *fp=fopen("in.txt","r");
	fscanf(fp,"%d",&n);
	for(i=0;i<2;i++){
		fscanf(fp,"%c %d %d %d %d",&r[i].id,&r[i].w,&r[i].n,&r[i].y,&r[i].s);
		r[i].f=1;
	}
	if(r[0].id=='Z'){
		tmp=r[0];r[0]=r[1];r[1]=tmp;
	}
	for(i=0;i<n;i++){
		g[0]=(r[0].n+r[0].y)*(r[0].s+10)/200;
		g[1]=(r[1].n+4*r[1].y)*(r[1].s+10)/500;
		if(r[0].w==r[1].w&&r[0].s>0&&r[1].s>0){
			r[0].s-=g[1];
			r[1].s-=g[0];
		}
		for(j=0;j<2;j++)
			for(k=0;k<j+1&&r[j].s>0;k++){
				if(r[j].w==19)r[j].f=-1;
				if(r[j].w==1)r[j].f=1;
				r[j].w+=r[j].f;
			}
	}
	fclose(fp);
	fp=fopen("16020127.txt","w");
	fprintf(fp,"X %d %d\nZ %d %d",r[0].w,r[0].s,r[1].w,r[1].s);
	fclose(fp);
	return 0;
}
