#include <bits/stdc++.h>
using namespace std;

int main() {
  int a, b, best;
  cin >> a >> b;
  for (int sum : {a, a + b})
    if (sum > best) best = sum;
  cout << best;
}
