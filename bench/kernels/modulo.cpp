#include <bits/stdc++.h>
using namespace std;

int main() {
  long long product = 1;
  for (int i = 1; i <= 100000000; i++) product = product * i % 1000000007;
  cout << product;
}
