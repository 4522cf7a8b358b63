#include <iostream>

int main() {
  std::map<int, int> numbers;
  std::cin >> numbers[0] >> numbers[1];
  std::cout << numbers[0] + numbers[1];
}
