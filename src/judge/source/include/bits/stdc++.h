/* GCC's header of everything, for compilers that have none. */
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#elif !defined(LEITAI_STDCXX_H)
#define LEITAI_STDCXX_H
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#ifdef _LIBCPP_VERSION
/* Contest programs use these two, which are GCC's own. */
#define __gcd leitai_gcd
#define __lg leitai_lg
namespace std {
template <class T> T leitai_gcd(T a, T b) { return b ? leitai_gcd<T>(b, a % b) : a; }
inline int leitai_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
#endif
#endif
