#include <bits/stdc++.h>
using namespace std;

int main() {
  long long found = 0;
  for (int i = 0; i < 10000000; i++) {
    string digits = to_string(i);
    found += (digits + digits).substr(1).find("11") != string::npos;
  }
  cout << found;
}
