// As much of a C and C++ library as the vendors' headers need to parse, on any target.
#pragma once
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

typedef struct _IO_FILE FILE;
#ifdef __linux__
typedef long off_t, loff_t, ssize_t;
struct sockaddr;
struct timespec {
  long tv_sec, tv_nsec;
};
#endif

#ifdef __cplusplus
extern "C" {
void* memset(void*, int, size_t);
float fabsf(float), sqrtf(float);
double fabs(double), sqrt(double);
}
extern "C++" {
namespace std {
using ::uint32_t;
template <class...>
struct tuple;
template <class T>
T&& forward(T&);
template <class>
struct is_trivial {
  constexpr operator bool() const { return true; }
};
template <class T>
using is_standard_layout = is_trivial<T>;
}  // namespace std
}
#endif
