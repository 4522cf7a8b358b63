// GCC's algorithms take an `operator<` or an `operator==` that is not const.
#pragma once
#include <__type_traits/desugars_to.h>
#define __less __const_less
#define __equal_to __const_equal_to
#include_next <__algorithm/comp.h>
#undef __less
#undef __equal_to

_LIBCPP_BEGIN_NAMESPACE_STD
template <class = void, class = void> struct __less {
  template <class _Left, class _Right> constexpr bool operator()(_Left&& __left, _Right&& __right) const {
    return __left < __right;
  }
};

struct __equal_to {
  template <class _Left, class _Right> constexpr bool operator()(_Left&& __left, _Right&& __right) const {
    return __left == __right;
  }
};
_LIBCPP_END_NAMESPACE_STD
