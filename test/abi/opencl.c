#include <CL/cl.h>

#include "received.h"

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host,
                      cl_int* status) {
  RECEIVE(flags, size);
  *status = CL_INVALID_BUFFER_SIZE;
  return (cl_mem)0xffff800000000010;
}

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices,
                           void(CL_CALLBACK* notify)(const char*, const void*, size_t, void*),
                           void* data, cl_int* status) {
  RECEIVE(properties[0], properties[1], notify != NULL);
  if (notify) notify("out of memory", NULL, (size_t)1 << 40, data);
  return NULL;
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
  const cl_float8* vector = value;
  // OpenCL aligns a vector to its size, even where the host's compiler does not.
  RECEIVE(size == sizeof *vector, ADDRESS(vector) % sizeof *vector, vector->s[0], vector->s[5],
          vector->s[7]);
  return CL_SUCCESS;
}
