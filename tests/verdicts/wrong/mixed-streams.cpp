#include <bits/stdc++.h>
using namespace std;

// `cin` takes all the input into a buffer of its own.
int main() {
  ios::sync_with_stdio(false);
  int a, b = 0;
  cin >> a;
  scanf("%d", &b);
  cout << a + b;
}
