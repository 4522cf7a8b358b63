#include <bits/stdc++.h>
using namespace std;

int main() {
  vector<unsigned> numbers(5000000);
  generate(numbers.begin(), numbers.end(), mt19937(1));
  sort(numbers.begin(), numbers.end());
  cout << numbers[12345];
}
