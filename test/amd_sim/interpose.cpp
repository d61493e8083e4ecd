// The entry points that LD_PRELOAD puts in front of libc and libdrm. Whatever does not concern
// the GPU passes through.
#undef _FORTIFY_SOURCE  // it defines some of these functions inline

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <libdrm/amdgpu.h>
#include <libdrm/amdgpu_drm.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>

#include "driver.h"
#include "graphics.h"
#include "memory.h"

#define NEXT(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

namespace {

bool is_driver(const char* path) { return strcmp(path, "/dev/kfd") == 0; }

bool is_render_node(const char* path) { return strcmp(path, "/dev/dri/renderD128") == 0; }

// The files that describe the GPU are those that topology.py wrote.
std::string redirected(const char* path) {
  for (std::string_view folder :
       {"/sys/devices/virtual/kfd", "/sys/class/kfd", "/sys/class/drm", "/sys/module/amdgpu",
        "/sys/bus/pci/devices/0000:03:00.0", "/dev/dri", "/usr/share/libdrm/amdgpu.ids"}) {
    if (strncmp(path, folder.data(), folder.size()) == 0) return ROOT_FOLDER + std::string(path);
  }
  return path;
}

int duplicate(int file) { return fcntl(file, F_DUPFD_CLOEXEC, 0); }

int open_with(int (*next)(const char*, int, ...), const char* path, int flags, va_list rest) {
  if (is_driver(path)) return duplicate(driver::file());
  if (is_render_node(path)) return duplicate(memory::file());
  bool has_mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
  return next(redirected(path).c_str(), flags, has_mode ? va_arg(rest, mode_t) : 0);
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

// What a library calls in place of those two if it was built with _FORTIFY_SOURCE.
int __open_2(const char* path, int flags) { return open(path, flags); }

int __open64_2(const char* path, int flags) { return open64(path, flags); }

int access(const char* path, int mode) noexcept {
  return is_driver(path) || is_render_node(path) ? 0 : NEXT(access)(redirected(path).c_str(), mode);
}

FILE* fopen(const char* path, const char* mode) {
  return NEXT(fopen)(redirected(path).c_str(), mode);
}

FILE* fopen64(const char* path, const char* mode) {
  return NEXT(fopen64)(redirected(path).c_str(), mode);
}

DIR* opendir(const char* path) { return NEXT(opendir)(redirected(path).c_str()); }

int stat(const char* path, struct stat* facts) noexcept {
  return NEXT(stat)(redirected(path).c_str(), facts);
}

int lstat(const char* path, struct stat* facts) noexcept {
  return NEXT(lstat)(redirected(path).c_str(), facts);
}

ssize_t readlink(const char* path, char* target, size_t size) noexcept {
  return NEXT(readlink)(redirected(path).c_str(), target, size);
}

char* realpath(const char* path, char* resolved) noexcept {
  return NEXT(realpath)(redirected(path).c_str(), resolved);
}

int ioctl(int file, unsigned long request, ...) noexcept {
  va_list rest;
  va_start(rest, request);
  void* arguments = va_arg(rest, void*);
  va_end(rest);
  bool is_graphics = graphics::owns(file, request);
  if (!is_graphics && !driver::owns(file, request)) return NEXT(ioctl)(file, request, arguments);
  int error = (is_graphics ? graphics::call : driver::call)(request, arguments);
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
