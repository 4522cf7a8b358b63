#include<iostream>
#include<string>
using namespace std;
int main()
{
    int n;
    string s;
    int A,B,C,D;//X的
    int a,b,c,d;//Z的
    while(cin>>n)
    {
        for(int i=1;i<=2;i++)
        {
            cin>>s;
            if(s=="X") cin>>A>>B>>C>>D;
            if(s=="Z") cin>>a>>b>>c>>d;
        }
        int F=1,f=1;
        for(int i=1;i<=n;i++)
        {
            if(A==a and D>0 and d>0)
            {
                int G=(5*B+5*C)*(D+10)/1000;
                int g=(2*b+8*c)*(d+10)/1000;
                D=D-G;
                d=d-g;
            }
            if(D>0)
            {
                if(A==19) F=-1;
                else if(A==1) F=1;
                A=A+F;
            }
            if(d>0)
            {
                int next=a+2*f;
                if(1<=next<=19)
                    a=next;
                else
                {
                    if(f==1) a=38-next;
                    else a=2-next;
                    f=-f;
                }
            }
        }
        if(d<0) d=0;
        cout<<"X"<<" "<<A<<" "<<D<<endl;
        cout<<"Z"<<" "<<a<<" "<<d<<endl;
    }
    return 0;
}
