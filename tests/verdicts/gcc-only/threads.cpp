#include <iostream>
#include <thread>

int main() {
  int a, b;
  std::thread([&] { std::cin >> a >> b; }).join();
  std::cout << a + b;
}
