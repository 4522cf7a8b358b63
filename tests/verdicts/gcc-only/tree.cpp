#include <ext/pb_ds/assoc_container.hpp>
#include <iostream>

int main() {
  __gnu_pbds::gp_hash_table<int, int> table;
  std::cin >> table[0] >> table[1];
  std::cout << table[0] + table[1];
}
