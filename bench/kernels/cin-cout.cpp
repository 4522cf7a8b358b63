#include <bits/stdc++.h>
using namespace std;

int main() {
  for (int number; cin >> number;) cout << number + 1 << '\n';
}
