#include <bits/stdc++.h>
using namespace std;

const int N = 800;
int cost[N][N];

int main() {
  for (auto &row : cost)
    for (int &cell : row) cin >> cell;
  for (int via = 0; via < N; via++)
    for (int from = 0; from < N; from++)
      for (int to = 0; to < N; to++) cost[from][to] = min(cost[from][to], cost[from][via] + cost[via][to]);
  cout << cost[1][2];
}
