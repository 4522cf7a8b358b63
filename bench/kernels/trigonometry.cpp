#include <bits/stdc++.h>
using namespace std;

int main() {
  double sum = 0;
  for (int i = 1; i <= 10000000; i++) sum += sin(i) * sqrt(i) + log(i);
  cout << (long long)sum;
}
