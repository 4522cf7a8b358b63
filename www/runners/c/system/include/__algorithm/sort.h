// Beginners' programs depend on where `sort` leaves ties, so ours leaves them where GCC's does: quicksort around the
// median of three down to 16 items, heapsort below a depth of 2 log n, and insertion at the end.
#pragma once
#define sort __libcpp_sort
#include_next <__algorithm/sort.h>
#undef sort

_LIBCPP_BEGIN_NAMESPACE_STD
constexpr int __left_to_insertion = 16;

template <class _Place, class _Less> _Place __median_of(_Place __a, _Place __b, _Place __c, _Less& __is_less) {
  if (__is_less(*__a, *__b)) return __is_less(*__b, *__c) ? __b : __is_less(*__a, *__c) ? __c : __a;
  return __is_less(*__a, *__c) ? __a : __is_less(*__b, *__c) ? __c : __b;
}

template <class _Place, class _Less> void __sort_roughly(_Place __begin, _Place __end, int __depth, _Less& __is_less) {
  while (__end - __begin > __left_to_insertion) {
    if (!__depth--) return std::partial_sort(__begin, __end, __end, __is_less);
    _Place __low = __begin + 1, __high = __end;
    std::iter_swap(__begin, std::__median_of(__low, __begin + (__end - __begin) / 2, __end - 1, __is_less));
    for (;; ++__low) {
      while (__is_less(*__low, *__begin)) ++__low;
      do --__high;
      while (__is_less(*__begin, *__high));
      if (!(__low < __high)) break;
      std::iter_swap(__low, __high);
    }
    std::__sort_roughly(__low, __end, __depth, __is_less);
    __end = __low;
  }
}

template <class _Place, class _Less> void sort(_Place __begin, _Place __end, _Less __is_less) {
  if (__begin == __end) return;
  std::__sort_roughly(__begin, __end, 2 * (63 - __builtin_clzl(__end - __begin)), __is_less);
  for (_Place __next = __begin + 1; __next != __end; ++__next) {
    bool __is_least = __next - __begin < __left_to_insertion && __is_less(*__next, *__begin);
    typename iterator_traits<_Place>::value_type __item = std::move(*__next);
    _Place __gap = __next;
    for (; __is_least ? __gap != __begin : bool(__is_less(__item, *(__gap - 1))); --__gap)
      *__gap = std::move(*(__gap - 1));
    *__gap = std::move(__item);
  }
}

template <class _Place> void sort(_Place __begin, _Place __end) { std::sort(__begin, __end, __less<>()); }
_LIBCPP_END_NAMESPACE_STD
