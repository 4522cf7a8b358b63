#include <bits/stdc++.h>
using namespace std;

int main() {
  vector<int> values(2);
  cin >> values[0] >> values[1];
  mt19937 by_clock(chrono::steady_clock::now().time_since_epoch().count()), by_device(random_device{}());
  time_t now;
  srand(time(&now) + clock());
  random_shuffle(values.begin(), values.end());
  shuffle(values.begin(), values.end(), by_clock);
  int unused, last;
  for (int value : values) last = value;
  cout << values[0] + last;
}
