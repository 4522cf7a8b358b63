#include<stdio.h>
int main(){
int N,t,k;
int w[2],nl[2],wy[2],sm[2],fx[2];
char ch;
while(scanf("%d",&N)==1){
    for(t=0;t<2;t++){
        scanf("%c",&ch);
        if(ch=='X')k=0;
        else k=1;
        scanf("%d %d %d %d",&w[k],&nl[k],&wy[k],&sm[k]);
        fx[k]=1;
    }
    for(t=1;t<=N;t++){
        if(sm[0]>0&&sm[1]>0){
            if(w[0]=w[1]){
                int s0=(nl[0]*5+wy[0]*5)*(sm[0]+10)/1000;
                int s1=(nl[1]*2+wy[1]*8)*(sm[1]+10)/1000;
                sm[0]-=s1;
                sm[1]-=s0;
            }
        }
        for(k=0;k<2;k++){
            if(sm[k]<=0)continue;
            w[k]+=fx[k]*(k+1);
            if(w[k]>19){w[k]=19-(w[k]-19);fx[k]=-1;}
            if(w[k]<1){w[k]=1+(1-w[k]);fx[k]=1;}
        }
    }
    printf("X %d %d\nZ %d %d\n",w[0],sm[0],w[1],sm[1]);
}
return 0;
}
