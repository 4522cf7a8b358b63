#include <bits/stdc++.h>
using namespace std;

int best[50001];

int main() {
  for (int item = 0, number; item < 10000 && cin >> number; item++) {
    int weight = number % 1000 + 1, value = number / 1000 % 1000;
    for (int room = 50000; room >= weight; room--) best[room] = max(best[room], best[room - weight] + value);
  }
  cout << best[50000];
}
