#include <any>
#include <atomic>
#include <charconv>
#include <complex>
#include <condition_variable>
#include <csignal>
#include <cuchar>
#include <filesystem>
#include <future>
#include <memory_resource>
#include <mutex>
#include <shared_mutex>
#include <strstream>
#include <thread>
#include <valarray>
#include <variant>
#include <complex.h>
#include <fcntl.h>
#include <malloc.h>
#include <memory.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>
#include <iostream>

int main() {
  struct stat input;
  fstat(0, &input);
  char *text = (char *)mmap(0, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
  std::atomic<int> sum(0);
  std::mutex mutex;
  std::lock_guard<std::mutex> lock(mutex);
  for (int at : {0, 2}) {
    int digit = 0;
    std::from_chars(text + at, text + input.st_size, digit);
    sum += std::any_cast<int>(std::any(digit));
  }
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  signal(SIGINT, SIG_IGN);
  std::cout << (std::valarray<int>(sum, 2) * std::get<0>(std::variant<int, char>(1))).max();
}
