#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  for (int number; cin >> number;) cout << number + 1 << '\n';
}
