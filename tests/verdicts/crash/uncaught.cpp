#include <bits/stdc++.h>
using namespace std;

int main() {
  cout << 5 << endl;
  throw runtime_error("no");
}
