// Functions with a parameter of every kind, which only record what they were given.
#include <stdint.h>

#include "received.h"

typedef uint64_t word;  // pointers and sizes alike
typedef struct {
  int first, second;
} pair;

int cuMemsetD8Async(word to, unsigned char byte, word n, word stream) {
  RECEIVE(to, byte, n, stream);
  return n == 1;
}

int cuMemsetD2D16Async(word to, word pitch, unsigned short value, word w, word h, word stream) {
  RECEIVE(to, pitch, value, w, h, stream);
  return 0;
}

int cuMemcpyHtoD_v2(word to, word from, word size) {
  RECEIVE(to, from, size);
  return 0;
}

int cuMemcpyDtoH_v2(word to, word from, word size) {
  RECEIVE(to, from, size);
  return 0;
}

int cuDeviceGetAttribute(word value, unsigned attribute, int device) {
  RECEIVE(value, attribute, device);
  return 0;
}

int cuDeviceGetName(word name, int size, int device) {
  RECEIVE(name, size, device);
  return 0;
}

int cuModuleGetFunction(word function, word module, word name) {
  RECEIVE(function, module, name != 0);
  return 0;
}

int cuTexRefSetMipmapLevelBias(word texture, float bias) {
  RECEIVE(texture, *(uint32_t*)&bias);
  return 0;
}

int cuMemAdvise_v2(word pointer, word size, unsigned advice, pair place) {
  RECEIVE(pointer, size, advice, place.first, place.second);
  return 0;
}

// The last five go on the stack.
int cuLaunchKernel(word f, unsigned a, unsigned b, unsigned c, unsigned x, unsigned y, unsigned z,
                   unsigned shared, word stream, word parameters, word extra) {
  RECEIVE(f, a, b, c, x, y, z, shared, stream, parameters, extra);
  return 0;
}

// Records the first four bytes of each of the kernel's arguments. The grid says how many.
int cuLaunchCooperativeKernel(word f, unsigned count, unsigned b, unsigned c, unsigned x,
                              unsigned y, unsigned z, unsigned shared, word stream,
                              uint32_t** parameters) {
  for (received_count = 0; received_count < count; ++received_count)
    received[received_count] = *parameters[received_count];
  return 0;
}

int cuStreamQuery(word stream) {
  RECEIVE(stream);
  return 600;
}

int cuCtxSynchronize(void) {
  RECEIVE(0);
  return 0;
}

int cuDriverGetVersion(int* version) { return *version = 13000, 0; }

word clCreateBuffer(word context, word flags, word size, word host, int* status) {
  RECEIVE(context, flags, size, host);
  *status = size ? 0 : -61;
  return size;
}

int cublasSaxpy_v2(word handle, int n, word alpha, word x, int x_step, word y, int y_step) {
  RECEIVE(handle, n, alpha, x, x_step, y, y_step);
  return 0;
}

// Its status is the first member of a struct.
pair cuFileBufDeregister(word buffer) {
  RECEIVE(buffer);
  return (pair){buffer ? 0 : 5022, 0};
}
