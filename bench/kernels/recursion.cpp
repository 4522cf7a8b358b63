#include <bits/stdc++.h>
using namespace std;

long long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

int main() { cout << fibonacci(41); }
