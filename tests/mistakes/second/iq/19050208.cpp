#include<iostream>
#include<string>
using namespace std;
string h[100010];
int main()
{
    string s;
    cin>>s;
    int n=0,p=0;
    while(p<s.length())
    {
        if(s[p]=='I')
        {
            h[++n]="IQ";
            p+=2;
        }
        else
        {
            h[++n]=s.substr(p,p+7);
            p+=7;
        }
    }
    int mq=0,hq=0;
    for(int i=1;i<=n;i++)
    {
        string m;
        if(i==1) m="IQ";
        else if(i==2) m="DEFEND1";
        else if(i==3&&h[2]=="IQ") m="DEFEND2";
        else if(hq>=2) m="DEFEND2";
        else if(mq>=3) m="ATTACK3";
        else m="IQ";
        cout<<m;
        if(m=="IQ") mq++;
        else if(m=="ATTACK3") mq-=3;
        else mq--;
        if(h[i]=="IQ") hq++;
        if(h[i]=="ATTACK1"||h[i]=="DEFEND1"||h[i]=="DEFEND2") hq--;
        if(h[i]=="ATTACK2"||h[i]=="DEFEND3") hq-=2;
        if(h[i]=="ATTACK3") hq-=3;
        if(m=="ATTACK3"&&h[i]!="ATTACK3"&&h[i]!="DEFEND3")
        {
            cout<<"\nMING";
            return 0;
        }
        if(m=="IQ"&&h[i][0]=='A'||m=="DEFEND1"&&h[i]=="ATTACK2"||m!="ATTACK3"&&h[i]=="ATTACK3")
        {
            cout<<"\nHONG";
            return 0;
        }
    }
    cout<<"\nUNDECIDED";
    return 0;
}
