#include <bits/stdc++.h>
using namespace std;

int main() {
  for (int number; scanf("%d", &number) == 1;) printf("%d\n", number + 1);
}
