#include<stdio.h>
#include"lib1859.h"
int a[1001][1001];
int main(){
    int N,i,j,k=1,s=0,max=-1;
    int b[1001];
    Billy_Starts_The_Game();
    N=Billy_Tells_You_N();
    for(i=1;i<=N;i++)
        for(j=1;j<=N;j++)
            a[i][j]=Billy_Tells_You_Aij(i,j);
    for(i=1;i<=N;i++){
        for(j=1;j<=N;j++)
            s+=a[i][j]+a[j][i];
        b[i]=s;
    }
    for(i=1;i<=(N+1)/2;i++){
        for(j=1;j<=N;j++){
            if(b[j]>max){
                max=b[j];
                k=j;
            }
        }
        b[k]=-1;
        j=You_Choose(k);
        b[j]=-1;
    }
    return 0;
}
