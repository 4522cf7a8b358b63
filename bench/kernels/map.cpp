#include <bits/stdc++.h>
using namespace std;

int main() {
  map<unsigned, int> counts;
  mt19937 random(1);
  for (int i = 0; i < 1000000; i++) counts[random()]++;
  cout << counts.size();
}
