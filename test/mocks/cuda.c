// A CUDA driver with an 80 GiB card and few functions. -DSTUB makes it a toolkit's stub.
#include <stddef.h>
#include <string.h>
#include <unistd.h>

#ifndef VERSION
#define VERSION 12040
#endif
#ifdef STUB
#define SUCCESS 34
#else
#define SUCCESS 0
#endif
#ifndef ON_INIT
#define ON_INIT
#endif

enum { NOT_INITIALIZED = 3, NOT_READY = 600 };
static const unsigned long long kTotal = 80ull << 30;
static pid_t initialised_by;

int cuInit(unsigned flags) {
  ON_INIT;
  if (!initialised_by) initialised_by = getpid();
  return initialised_by == getpid() ? SUCCESS : NOT_INITIALIZED;
}

int cuDriverGetVersion(int* version) {
  *version = VERSION;
  return SUCCESS;
}

int cuDeviceGetCount(int* count) {
  *count = 0;
  return initialised_by == getpid() ? SUCCESS : NOT_INITIALIZED;
}

int cuGetErrorString(int status, const char** text) {
  *text = status == NOT_INITIALIZED ? "the mock's own words" : NULL;
  return !*text;
}

// The first symbol has 32 bits to answer in.
int cuDeviceTotalMem(unsigned* bytes, int device) { return *bytes = -1, 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int device) { return *bytes = kTotal, 0; }

int cuStreamQuery(void* stream) { return NOT_READY; }
int cuEventQuery(void* event) { return NOT_READY; }
int cuEventElapsedTime(float* time, void* start, void* end) { return NOT_READY; }
int cuCtxSetLimit(int limit, size_t value) { return value; }

// Device addresses are host addresses here.
int cuMemcpyHtoD_v2(void* to, const void* from, size_t size) { return memcpy(to, from, size), 0; }
int cuMemcpyDtoH_v2(void* to, const void* from, size_t size) { return memcpy(to, from, size), 0; }
int cuDeviceGetName(char* name, int size, int device) { return strncpy(name, "Mock", size), 0; }

// A host function is only remembered, until cuStreamSynchronize. Stream 2 is being captured.
static void (*host_function)(void*);
static void* host_data;
int cuStreamIsCapturing(void* stream, int* status) { return *status = stream == (void*)2, 0; }
int cuStreamSynchronize(void* stream) { return host_function(host_data), 0; }
int cuLaunchHostFunc(void* stream, void (*function)(void*), void* data) {
  host_function = function;
  host_data = data;
  return !data;
}
