#include <iostream>
#include <algorithm>
#include <string>
using namespace std;
struct P { string s; int x, a, b, life, d; };
void step(P &p)
{
    if (p.x + p.d == 20 || p.x + p.d == 0) p.d *= -1;
    p.x += p.d;
}
void pk(P &u, P &v)
{
    int s1 = (u.a + u.b) * (u.life + 10) / 200;
    int s2 = (v.a + v.b * 4) * (v.life + 10) / 500;
    u.life = max(0, u.life - s2);
    v.life = max(0, v.life - s1);
}
int main()
{
    int n;
    P u, v;
    cin >> n;
    cin >> u.s >> u.x >> u.a >> u.b >> u.life;
    cin >> v.s >> v.x >> v.a >> v.b >> v.life;
    u.d = v.d = 1;
    if (u.s != "X") swap(u, v);
    for (; n > 0; n--)
    {
        if (u.life > 0 && v.life > 0 && u.x == v.x) pk(u, v);
        if (u.life > 0) step(u);
        if (v.life > 0) { step(v); step(v); }
    }
    cout << u.s << ' ' << u.x << ' ' << u.life << '\n';
    cout << v.s << ' ' << v.x << ' ' << v.life << '\n';
}
