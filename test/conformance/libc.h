// As much of a C and C++ library as the vendors' headers need to parse, on any target.
#pragma once
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" void* memset(void*, int, size_t);
extern "C++" {
namespace std {
using ::uint32_t;
template <class...>
struct tuple;
template <class T>
T&& forward(T&);
}  // namespace std
}
#endif
