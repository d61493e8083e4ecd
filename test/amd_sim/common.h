// What every part of the simulator needs.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdarg>
#include <cstdint>
#include <cstdio>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;

// Ends the process, because a guess at what hardware would do could let a wrong test pass.
// It does not abort, which could leave a core file behind.
[[noreturn, gnu::format(printf, 1, 2)]] inline void stop(const char* format, ...) {
  char reason[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(reason, sizeof reason, format, arguments);
  va_end(arguments);
  dprintf(STDERR_FILENO, "simulated AMD GPU: %s\n", reason);
  _exit(70);
}

// The GPU's clock and the system's are the same one.
constexpr u64 kClockHertz = 1'000'000'000;

inline u64 clock_ticks() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline bool is_same_file(int first, int second) {
  struct stat one, other;
  return fstat(first, &one) == 0 && fstat(second, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

// For global state, which has to outlive the exit handlers of ROCm that still call the driver.
template <typename T>
T& immortal() {
  return *new T();
}
