// The bodies of a CUDA driver of release VERSION whose memory is the host's, and whose only kernel
// is saxpy. The test adds the release's other functions, which succeed and do nothing.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef void* handle;
static handle current;
static uintptr_t handles = 1 << 16;

static int make(handle* made) { return *made = (handle)(handles += 16), 0; }
#define MAKES(name) \
  int name(handle* made) { return make(made); }
MAKES(cuEventCreate)
MAKES(cuGraphInstantiateWithFlags)
MAKES(cuModuleGetFunction)
MAKES(cuModuleLoadData)
MAKES(cuModuleLoadDataEx)
MAKES(cuStreamCreate)
MAKES(cuStreamCreateWithPriority)
int cuStreamEndCapture(handle stream, handle* graph) { return make(graph); }

int cuDriverGetVersion(int* version) { return *version = VERSION, 0; }
int cuGetExportTable(const void** table, const void* id) { return 1; }  // NVRTC asks for one
int cuDeviceGetCount(int* count) { return *count = 1, 0; }
int cuDeviceGetName(char* name, int size, int device) { return strncpy(name, "Mock", size), 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int device) { return *bytes = 1 << 30, 0; }
int cuDeviceComputeCapability(int* major, int* minor) { return *major = 8, *minor = 0, 0; }
int cuDevicePrimaryCtxRetain(handle* context, int device) { return *context = &current, 0; }
int cuDevicePrimaryCtxGetState(int device, unsigned* flags, int* active) { return *active = 1, 0; }
int cuCtxGetCurrent(handle* context) { return *context = current, 0; }
int cuCtxSetCurrent(handle context) { return current = context, 0; }
int cuCtxGetId(handle context, uint64_t* id) { return *id = 1, 0; }
int cuFuncGetAttribute(int* value, int attribute) { return *value = attribute ? 0 : 1024, 0; }
int cuEventElapsedTime(float* milliseconds) { return *milliseconds = 2, 0; }

int cuDeviceGetAttribute(int* value, int attribute, int device) {
  enum { MAJOR = 75, MINOR = 76 };
  return *value = attribute == MAJOR ? 8 : attribute == MINOR ? 0 : 1024, 0;
}

#define ALLOCATES(name) \
  int name(void** memory, size_t size) { return *memory = calloc(size, 1), 0; }
ALLOCATES(cuMemAlloc_v2)
ALLOCATES(cuMemAllocHost_v2)
ALLOCATES(cuMemHostAlloc)

#define COPIES(name) \
  int name(void* to, const void* from, size_t size) { return memmove(to, from, size), 0; }
COPIES(cuMemcpy)
COPIES(cuMemcpyAsync)
COPIES(cuMemcpyHtoD_v2)
COPIES(cuMemcpyHtoDAsync_v2)
COPIES(cuMemcpyDtoH_v2)
COPIES(cuMemcpyDtoHAsync_v2)

int cuLaunchKernel(handle kernel, int a, int b, int c, int d, int e, int f, int shared,
                   handle stream, void** arguments, void** extra) {
  float factor = *(float*)arguments[0], *x = *(float**)arguments[1], *y = *(float**)arguments[2];
  for (int i = 0; i < *(int*)arguments[3]; ++i) y[i] += factor * x[i];
  return 0;
}

int cuLaunchKernelEx(void* configuration, handle kernel, void** arguments, void** extra) {
  return cuLaunchKernel(kernel, 0, 0, 0, 0, 0, 0, 0, NULL, arguments, extra);
}
