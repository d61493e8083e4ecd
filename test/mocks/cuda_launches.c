// cuda_saxpy.c, but it records each launch and each fill, and can be told to fail or to stall.
#define cuLaunchKernel saxpy
#define cuLaunchKernelEx saxpy_ex
#define cuCtxGetId constant_id
#include "cuda_saxpy.c"
#undef cuLaunchKernel
#undef cuLaunchKernelEx
#undef cuCtxGetId

int next_status, capture_mode, sizes[32];  // of the kernel's arguments, up to a 0
_Atomic int stall, is_stalled, unloaded, freed;
uint64_t context_id = 1, watched, received[64], received_count;

static void receive(uint64_t word) { received[received_count++] = word; }

int cuCtxGetId(handle context, uint64_t* id) { return *id = context_id, !context && !current; }
int cuModuleUnload(handle module) { return !++unloaded; }
int cuMemFree_v2(void* memory) { return (uint64_t)memory == watched && !++freed; }

int cuThreadExchangeStreamCaptureMode(int* mode) {
  int previous = capture_mode;
  return capture_mode = *mode, *mode = previous, 0;
}

int cuStreamSynchronize(handle stream) {
  return received_count = 0, receive((uint64_t)stream), receive(capture_mode), next_status;
}

int cuEventQuery(handle event) { return next_status; }

int cuMemsetD8Async(uint64_t to, unsigned char byte, size_t size, handle stream) {
  received_count = 0, receive(to), receive(byte), receive(size), receive((uint64_t)stream);
  return next_status;
}

static int launch(const unsigned* shape, handle stream, void** arguments) {
  while (stall) is_stalled = 1;
  received_count = 0;
  for (int i = 0; i < 7; i++) receive(shape[i]);
  receive((uint64_t)stream);
  for (int i = 0; sizes[i]; i++) {
    uint64_t word = 0;
    memcpy(&word, arguments[i], sizes[i]);
    receive(word);
  }
  return next_status;
}

int cuLaunchKernel(handle kernel, unsigned a, unsigned b, unsigned c, unsigned d, unsigned e,
                   unsigned f, unsigned shared, handle stream, void** arguments, void** extra) {
  return launch((unsigned[]){a, b, c, d, e, f, shared}, stream, arguments);
}

int cuLaunchKernelEx(void* configuration, handle kernel, void** arguments, void** extra) {
  return launch(configuration, ((handle*)configuration)[4], arguments);
}
