#include <bits/stdc++.h>
using namespace std;

// Without optimisation it takes many times the limit.
int main() {
  int a, b;
  cin >> a >> b;
  vector<unsigned> values(1000, a);
  for (int round = 0; round < 300000; round++)
    for (auto &value : values) value = max(value, min<unsigned>(value + round % 2, b));
  cout << a + *min_element(values.begin(), values.end());
}
