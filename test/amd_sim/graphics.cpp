#include "graphics.h"

#include <libdrm/amdgpu_drm.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "memory.h"

namespace graphics {
namespace {

// The caller asks for the texts' lengths first, and then comes back with room for them.
int get_version(drm_version& call) {
  call.version_major = 3;
  call.version_minor = 57;
  for (auto [text, length] : {std::pair(call.name, &call.name_len),
                              {call.date, &call.date_len},
                              {call.desc, &call.desc_len}}) {
    if (text) memcpy(text, "amdgpu", std::min<size_t>(*length, 6));
    *length = 6;
  }
  return 0;
}

int get_info(drm_amdgpu_info& call) {
  auto answer = [&](const auto& value) {
    void* target = memset(reinterpret_cast<void*>(call.return_pointer), 0, call.return_size);
    memcpy(target, &value, std::min<size_t>(sizeof value, call.return_size));
    return 0;
  };
  drm_amdgpu_info_device device{};
  device.device_id = 0x73bf;
  device.pci_rev = 0xc1;
  device.family = AMDGPU_FAMILY_NV;
  device.virtual_address_alignment = 4096;
  switch (call.query) {
    case AMDGPU_INFO_ACCEL_WORKING:
      return answer(u32{1});
    case AMDGPU_INFO_DEV_INFO:
      return answer(device);
    case AMDGPU_INFO_READ_MMR_REG:
      return answer(u32{0});
    default:
      return EINVAL;
  }
}

}  // namespace

bool owns(int file, unsigned long request) {
  return _IOC_TYPE(request) == DRM_IOCTL_BASE && is_same_file(file, memory::file());
}

int call(unsigned long request, void* arguments) {
  switch (request) {
    case DRM_IOCTL_VERSION:
      return get_version(*static_cast<drm_version*>(arguments));
    case DRM_IOCTL_GET_CLIENT:  // whether the caller is authenticated, which a render node's is not
      return 0;
    case DRM_IOCTL_AMDGPU_INFO:
      return get_info(*static_cast<drm_amdgpu_info*>(arguments));
    default:
      return EINVAL;
  }
}

}  // namespace graphics
