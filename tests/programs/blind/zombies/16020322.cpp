#include <bits/stdc++.h>
#include "lib1859.h"
using namespace std;
signed main(){
    Billy_Starts_The_Game();
    const int n=Billy_Tells_You_N();
    vector<long long> s(n+1);
    for(int j=1;j<=n;++j)
        for(int i=1;i<=n;++i){
            int a=Billy_Tells_You_Aij(i,j);
            s[i]+=a,s[j]+=a;
        }
    vector<int> id(n);
    iota(id.begin(),id.end(),1);
    stable_sort(id.begin(),id.end(),[&](int a,int b){return s[a]<s[b];});
    while(1){
        int x=id.back();
        id.pop_back();
        int y=You_Choose(x);
        id.erase(find(id.begin(),id.end(),y));
    }
}
