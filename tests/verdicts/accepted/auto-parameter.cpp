#include <iostream>

void show(auto value) { std::cout << value; }

int main() {
  int a, b;
  std::cin >> a >> b;
  show(a + b);
}
