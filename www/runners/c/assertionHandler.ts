// libc++ lets a vendor replace this header. With ours, `vector` and `string` report a bad index as an array does.
export default `#pragma once
extern "C" void __leitai_out_of_range() noexcept;
#define _LIBCPP_ASSERTION_HANDLER(message) __leitai_out_of_range()
`;
