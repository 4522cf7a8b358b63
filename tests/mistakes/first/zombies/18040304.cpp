#include <queue>
#include <set>
#include <vector>
#include "lib1859.h"
using namespace std;

int main()
{
    Billy_Starts_The_Game();
    int N = Billy_Tells_You_N();
    priority_queue<pair<long long, int> > heap;
    set<int> taken;
    for (int x = 1; x <= N; x++)
    {
        long long total = 0;
        for (int y = 1; y <= N; y++)
        {
            total += Billy_Tells_You_Aij(x, y);
            total += Billy_Tells_You_Aij(y, x);
        }
        heap.push(make_pair(total, x));
    }
    while (!heap.empty())
    {
        if (taken.count(heap.top().second))
            heap.pop();
        int mine = heap.top().second;
        taken.insert(mine);
        int billy = You_Choose(mine);
        taken.insert(billy);
    }
    return 0;
}
