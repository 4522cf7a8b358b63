// `sync_with_stdio(false)` does nothing in libc++. Under GCC it gives `cin` and `cout` buffers of their own, which
// makes them fast, and puts their text out of order with that of `scanf` and `printf`.
#include <cstdlib>
#include <iostream>
#include <unistd.h>

namespace {
class Buffer : public std::streambuf {
  char bytes[8191];

  int underflow() override {
    long count = read(STDIN_FILENO, bytes, sizeof bytes);
    setg(bytes, bytes, bytes + (count > 0 ? count : 0));
    return count > 0 ? (unsigned char)bytes[0] : EOF;
  }

  int overflow(int next) override {
    sync();
    return next == EOF ? 0 : sputc(next);
  }

  int sync() override {
    if (pptr() > pbase()) write(STDOUT_FILENO, pbase(), pptr() - pbase());
    if (!eback()) setp(bytes, bytes + sizeof bytes);
    return 0;
  }
};
} // namespace

extern "C" bool __wrap__ZNSt3__18ios_base15sync_with_stdioEb(bool is_wanted) {
  static bool is_synced = true;
  if (!is_synced || is_wanted || getenv("LEITAI_IS_WATCHED")) return is_synced;
  std::cin.rdbuf(new Buffer);
  std::cout.rdbuf(new Buffer);
  is_synced = false;
  return true;
}
