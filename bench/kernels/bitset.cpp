#include <bits/stdc++.h>
using namespace std;

bitset<200000> sums;

int main() {
  sums[0] = true;
  for (int i = 0; i < 100000; i++) sums |= sums << (i % 977 + 1);
  cout << sums.count();
}
