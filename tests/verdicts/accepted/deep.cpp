#include <bits/stdc++.h>
using namespace std;

const int N = 300000;
vector<int> below[N + 1];

double weigh(int u, float each) { return u == N ? 0 : each + 0.5 * (2 * weigh(below[u][0], each)); }

int main() {
  int a, b;
  cin >> a >> b;
  for (int i = 0; i < N; i++) below[i].push_back(i + 1);
  function<long long(int)> total = [&](int u) {
    long long sum = 1LL << 20;
    for (int v : below[u]) sum = max(sum, sum + total(v));
    return sum;
  };
  cout << (total(0) >> 20) - 1 - (long long)weigh(0, 1) + a + b;
}
