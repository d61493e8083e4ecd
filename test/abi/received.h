// Each library keeps the arguments of its last call, as C saw them, for calls.py to read.
#pragma once
#include <stddef.h>
#include <stdint.h>

uint64_t received[32];
uint64_t received_count;

#define RECEIVE(...)                                                     \
  do {                                                                   \
    const uint64_t values[] = {__VA_ARGS__};                             \
    received_count = sizeof values / sizeof *values;                     \
    for (size_t i = 0; i < received_count; i++) received[i] = values[i]; \
  } while (0)

#define ADDRESS(pointer) ((uintptr_t)(pointer))

#ifdef _WIN32
// What the compiler expects of a C runtime, which these libraries go without.
int _fltused;

void* memcpy(void* to, const void* from, size_t size) {
  while (size--) ((char*)to)[size] = ((const char*)from)[size];
  return to;
}

void* memset(void* to, int byte, size_t size) {
  while (size--) ((char*)to)[size] = byte;
  return to;
}
#endif
