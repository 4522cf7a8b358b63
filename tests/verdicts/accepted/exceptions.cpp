#include <bits/stdc++.h>
using namespace std;

int destroyed;
struct Guard { ~Guard() { destroyed++; } };
struct Found { int sum; };

// It is thrown from far deeper than a browser's stack goes.
void search(int depth, int sum) {
  Guard guard;
  if (depth == 0) throw Found{sum};
  search(depth - 1, sum);
  cout << "not reached";
}

template <class Error, class Call> bool throws(Call call) {
  try { call(); } catch (const Error &) { return true; }
  return false;
}

__attribute__((noinline)) void try_the_library() {
  assert(throws<out_of_range>([] { vector<int>().at(1); }) && throws<logic_error>([] { stoi("x"); }));
  assert(throws<regex_error>([] { regex("("); }) && throws<int>([] { try { throw 1; } catch (...) { throw; } }));
  cin.exceptions(ios::failbit);
  assert(throws<ios::failure>([&] { cin >> destroyed; }));
}

int main() {
  int a, b;
  cin >> a >> b;
  try_the_library();
  try {
    search(50000, a + b);
  } catch (Found found) {
    cout << found.sum + destroyed - 50001 << endl;
  }
}
