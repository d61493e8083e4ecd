// The entry points that LD_PRELOAD puts in front of libc and libdrm. Whatever does not concern
// the GPU passes through.
#undef _FORTIFY_SOURCE  // it defines some of these functions inline

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <libdrm/amdgpu.h>
#include <libdrm/amdgpu_drm.h>
#include <sys/ioctl.h>

#include <cerrno>
#include <cstring>
#include <string>

#include "driver.h"
#include "memory.h"

#define NEXT(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

namespace {

bool is_driver(const char* path) { return strcmp(path, "/dev/kfd") == 0; }

bool is_render_node(const char* path) { return strcmp(path, "/dev/dri/renderD128") == 0; }

int duplicate(int file) { return fcntl(file, F_DUPFD_CLOEXEC, 0); }

int open_with(int (*next)(const char*, int, ...), const char* path, int flags, va_list rest) {
  if (is_driver(path)) return duplicate(driver::file());
  if (is_render_node(path)) return duplicate(memory::file());
  bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
  return next(path, flags, has_mode ? va_arg(rest, mode_t) : 0);
}

std::string redirected(const char* path) {
  constexpr std::string_view topology = "/sys/devices/virtual/kfd/kfd/topology";
  if (strncmp(path, topology.data(), topology.size()) != 0) return path;
  return std::string(TOPOLOGY_FOLDER) + (path + topology.size());
}

}  // namespace

extern "C" {

int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int file = open_with(NEXT(open), path, flags, rest);
  va_end(rest);
  return file;
}

int open64(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int file = open_with(NEXT(open64), path, flags, rest);
  va_end(rest);
  return file;
}

int access(const char* path, int mode) noexcept {
  return is_driver(path) || is_render_node(path) ? 0 : NEXT(access)(path, mode);
}

FILE* fopen(const char* path, const char* mode) {
  return NEXT(fopen)(redirected(path).c_str(), mode);
}

DIR* opendir(const char* path) { return NEXT(opendir)(redirected(path).c_str()); }

int ioctl(int file, unsigned long request, ...) noexcept {
  va_list rest;
  va_start(rest, request);
  void* arguments = va_arg(rest, void*);
  va_end(rest);
  if (!driver::owns(file, request)) return NEXT(ioctl)(file, request, arguments);
  int error = driver::call(request, arguments);
  if (error) errno = error;
  return error ? -1 : 0;
}

int drmOpenRender(int) { return duplicate(memory::file()); }

int drmClose(int file) { return close(file); }

int amdgpu_device_initialize(int, u32* major, u32* minor, amdgpu_device_handle* device) {
  static char opaque;
  *major = 3;
  *minor = 57;
  *device = reinterpret_cast<amdgpu_device_handle>(&opaque);
  return 0;
}

int amdgpu_device_deinitialize(amdgpu_device_handle) { return 0; }

int amdgpu_device_get_fd(amdgpu_device_handle) { return duplicate(memory::file()); }

const char* amdgpu_get_marketing_name(amdgpu_device_handle) { return "Simulated AMD GPU"; }

int amdgpu_query_gpu_info(amdgpu_device_handle, amdgpu_gpu_info* info) {
  *info = {};
  info->family_id = AMDGPU_FAMILY_NV;
  info->gpu_counter_freq = kClockHertz / 1000;
  return 0;
}

}  // extern "C"
