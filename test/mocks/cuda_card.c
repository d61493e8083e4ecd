// A CUDA driver of release VERSION, with one card of compute capability CARD. It has only symbols
// that this release has. Its memory is the host's, and all work is done at once. Every kernel takes
// a pointer, and adds 1 to the byte there.
// With -DPARAMETER_STATUS=status, that is what cuFuncGetParamInfo answers.
// With -DREFUSAL=status it refuses all code, and writes a log if it is given a buffer.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef REFUSAL
#define REFUSAL 0
#endif
#ifndef PARAMETER_STATUS
#define PARAMETER_STATUS 0
#endif

enum { MAJOR = 75, MINOR = 76, ERROR_LOG = 5, ERROR_LOG_BYTES = 6, BUFFER_ID = 7 };
enum { INVALID_VALUE = 1, INVALID_CONTEXT = 201, CONTEXT_IS_DESTROYED = 709 };
enum { BLOCKS = 64, BLOCK_BYTES = 1 << 16 };

static __thread void* current;
static int primary, is_active;
static uint64_t context_id, last_id;
// As in the real driver, an address that was freed is the first to be given out again.
static char blocks[BLOCKS][BLOCK_BYTES];
static uint64_t block_ids[BLOCKS];

static int context_status(void) {
  return current != &primary ? INVALID_CONTEXT : is_active ? 0 : CONTEXT_IS_DESTROYED;
}
// Does the work only if the primary context is current.
#define IN_CONTEXT(...) (context_status() ?: (__VA_ARGS__, 0))

static uint64_t* block_id(char* address) { return &block_ids[(address - blocks[0]) / BLOCK_BYTES]; }

int cuInit(unsigned flags) { return 0; }
int cuDriverGetVersion(int* version) { return *version = VERSION, 0; }
int cuDeviceGetCount(int* count) { return *count = 1, 0; }
int cuDeviceGet(int* device, int index) { return *device = index, 0; }
int cuDeviceGetName(char* name, int size, int device) { return snprintf(name, size, "Mock"), 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int device) { return *bytes = 1 << 30, 0; }
int cuDevicePrimaryCtxRelease_v2(int device) { return 0; }
int cuCtxGetCurrent(void** context) { return *context = current, 0; }
int cuCtxSetCurrent(void* context) { return current = context, 0; }
int cuCtxSynchronize(void) { return context_status(); }
int cuThreadExchangeStreamCaptureMode(int* mode) { return 0; }
int cuModuleUnload(void* module) { return context_status(); }
int cuGetExportTable(const void** table, const void* id) { return 1; }  // NVRTC asks for one

int cuDevicePrimaryCtxRetain(void** context, int device) {
  if (!is_active) is_active = 1, context_id = ++last_id;
  return *context = &primary, 0;
}

int cuDevicePrimaryCtxReset_v2(int device) {
  memset(block_ids, 0, sizeof block_ids);
  return is_active = 0;
}

#if VERSION >= 12000
int cuCtxGetId(void* context, uint64_t* id) {
  if (!(context = context ?: current)) return INVALID_CONTEXT;
  if (context == &primary && !is_active) return CONTEXT_IS_DESTROYED;
  return *id = context == &primary ? context_id : (uint64_t)context, 0;
}
#endif

int cuMemAlloc_v2(char** address, size_t size) {
  int index = 0;
  while (block_ids[index]) ++index;
  return IN_CONTEXT(block_ids[index] = ++last_id, *address = blocks[index]);
}
int cuMemFree_v2(char* address) { return IN_CONTEXT(*block_id(address) = 0); }
int cuMemHostAlloc(char** address, size_t size, int flags) { return cuMemAlloc_v2(address, size); }
int cuMemFreeHost(char* address) { return cuMemFree_v2(address); }

int cuPointerGetAttribute(uint64_t* value, int attribute, char* address) {
  return attribute == BUFFER_ID && (*value = *block_id(address)) ? 0 : INVALID_VALUE;
}

int cuMemcpyHtoD_v2(void* to, void* from, size_t n) { return IN_CONTEXT(memcpy(to, from, n)); }
int cuMemcpyHtoDAsync_v2(void* to, void* from, size_t n) { return cuMemcpyHtoD_v2(to, from, n); }
int cuMemcpyDtoHAsync_v2(void* to, void* from, size_t n) { return cuMemcpyHtoD_v2(to, from, n); }
int cuMemsetD8Async(void* to, unsigned char byte, size_t n) {
  return IN_CONTEXT(memset(to, byte, n));
}

int cuStreamCreateWithPriority(void** stream) { return IN_CONTEXT(*stream = &last_id); }
int cuStreamIsCapturing(void* stream, int* status) { return IN_CONTEXT(*status = 0); }
int cuStreamSynchronize(void) { return context_status(); }
int cuStreamWaitEvent(void) { return context_status(); }
int cuStreamDestroy_v2(void) { return context_status(); }
int cuEventCreate(void** event) { return IN_CONTEXT(*event = &last_id); }
int cuEventRecord(void) { return context_status(); }
int cuEventQuery(void) { return context_status(); }
int cuEventSynchronize(void) { return context_status(); }
int cuEventElapsedTime(float* milliseconds) { return IN_CONTEXT(*milliseconds = 500); }
int cuEventDestroy_v2(void) { return context_status(); }

int cuModuleGetFunction(void** function) { return IN_CONTEXT(*function = &last_id); }
int cuFuncGetAttribute(int* value, int attribute) {
  return IN_CONTEXT(*value = attribute ? 0 : 1024);
}
int cuLaunchKernelEx(void* config, void* function, char*** table) {
  return IN_CONTEXT(++**table[0]);
}
int cuLaunchKernel(void* function, int grid_x, int grid_y, int grid_z, int block_x, int block_y,
                   int block_z, int shared_memory, void* stream, char*** table) {
  return IN_CONTEXT(++**table[0]);
}

#if VERSION >= 12040
int cuFuncGetParamInfo(void* function, size_t index, size_t* offset, size_t* size) {
  return *size = 8, PARAMETER_STATUS ?: index ? INVALID_VALUE : 0;
}
#endif

int cuDeviceGetAttribute(int* value, int attribute, int device) {
  *value = attribute == MAJOR ? CARD / 10 : attribute == MINOR ? CARD % 10 : 1024;
  return 0;
}

int cuModuleLoadDataEx(void** module, const void* image, unsigned count, int* keys, void** values) {
  char* log = NULL;
  size_t size = 0;
  for (unsigned index = 0; index < count; ++index) {
    if (keys[index] == ERROR_LOG) log = values[index];
    if (keys[index] == ERROR_LOG_BYTES) size = (size_t)values[index];
  }
  if (REFUSAL && log) snprintf(log, size, "the mock's log");
  *module = &primary;
  return REFUSAL;
}
