#include "driver.h"

#include <linux/kfd_ioctl.h>

#include <cerrno>

#include "events.h"
#include "memory.h"
#include "queues.h"

namespace driver {
namespace {

// ROCm takes the doorbell's place in its page from the low bits of the offset.
constexpr u64 kDoorbellOffset = 1 << 20;
constexpr u64 kDoorbellBytes = 8192;

// Newer than the pinned header: the call that announces a runtime to debuggers, and its version.
constexpr u32 kRuntimeEnable = 0x25;
constexpr u32 kMinorVersion = 13;

int get_version(kfd_ioctl_get_version_args& call) {
  call = {KFD_IOCTL_MAJOR_VERSION, kMinorVersion};
  return 0;
}

int get_apertures(kfd_ioctl_get_process_apertures_new_args& call) {
  call.num_of_nodes = 1;
  auto* gpu =
      reinterpret_cast<kfd_process_device_apertures*>(call.kfd_process_device_apertures_ptr);
  if (!gpu) return 0;
  gpu->gpu_id = GPU_ID;
  gpu->lds_base = 1ull << 48;
  gpu->lds_limit = gpu->lds_base + UINT32_MAX;
  gpu->scratch_base = 2ull << 48;
  gpu->scratch_limit = gpu->scratch_base + UINT32_MAX;
  gpu->gpuvm_base = 1ull << 24;
  gpu->gpuvm_limit = (1ull << 47) - 1;
  return 0;
}

int get_clock_counters(kfd_ioctl_get_clock_counters_args& call) {
  call.gpu_clock_counter = call.cpu_clock_counter = call.system_clock_counter = clock_ticks();
  call.system_clock_freq = kClockHertz;
  return 0;
}

int get_tile_config(kfd_ioctl_get_tile_config_args& call) {
  call.num_tile_configs = call.num_macro_tile_configs = 0;
  call.gb_addr_config = 0x444;  // the image library checks that this is a real chip's layout
  return 0;
}

// Whether the GPU retries after a page fault. gfx1030 cannot.
int set_xnack_mode(kfd_ioctl_set_xnack_mode_args& call) {
  if (call.xnack_enabled > 0) return EPERM;
  call.xnack_enabled = 0;
  return 0;
}

int create_queue(kfd_ioctl_create_queue_args& call) {
  static u64* doorbells = static_cast<u64*>(memory::view(file(), kDoorbellOffset, kDoorbellBytes));
  int error = queues::create(call, doorbells, kDoorbellBytes / sizeof(u64));
  call.doorbell_offset = kDoorbellOffset + call.queue_id * sizeof(u64);
  return error;
}

template <typename Arguments>
int with(void* arguments, int (*handler)(Arguments&)) {
  return handler(*static_cast<Arguments*>(arguments));
}

}  // namespace

int file() {
  static int file = memory::sparse_file("simulated-kfd");
  return file;
}

bool owns(int candidate, unsigned long request) {
  return _IOC_TYPE(request) == AMDKFD_IOCTL_BASE && is_same_file(candidate, file());
}

int call(unsigned long request, void* arguments) {
  // By number alone: a request also encodes the size of its arguments, which grow over time.
  switch (_IOC_NR(request)) {
#define CALL(name) _IOC_NR(AMDKFD_IOC_##name)
    case CALL(GET_VERSION):
      return with(arguments, get_version);
    case CALL(GET_PROCESS_APERTURES_NEW):
      return with(arguments, get_apertures);
    case CALL(GET_CLOCK_COUNTERS):
      return with(arguments, get_clock_counters);
    case CALL(GET_TILE_CONFIG):
      return with(arguments, get_tile_config);
    case CALL(SET_XNACK_MODE):
      return with(arguments, set_xnack_mode);
    case CALL(AVAILABLE_MEMORY):
      return with(arguments, memory::available);
    case CALL(ALLOC_MEMORY_OF_GPU):
      return with(arguments, memory::allocate);
    case CALL(FREE_MEMORY_OF_GPU):
      return with(arguments, memory::release);
    case CALL(MAP_MEMORY_TO_GPU):
      return with(arguments, memory::map);
    case CALL(UNMAP_MEMORY_FROM_GPU):
      return with(arguments, memory::unmap);
    case CALL(CREATE_EVENT):
      return with(arguments, events::create);
    case CALL(DESTROY_EVENT):
      return with(arguments, events::destroy);
    case CALL(SET_EVENT):
      return with(arguments, events::set);
    case CALL(WAIT_EVENTS):
      return with(arguments, events::wait);
    case CALL(CREATE_QUEUE):
      return with(arguments, create_queue);
    case CALL(DESTROY_QUEUE):
      return with(arguments, queues::destroy);
    // Settings that make no difference here.
    case CALL(ACQUIRE_VM):
    case CALL(SET_MEMORY_POLICY):
    case CALL(SET_SCRATCH_BACKING_VA):
    case CALL(SET_TRAP_HANDLER):
    case CALL(UPDATE_QUEUE):
    case CALL(SET_CU_MASK):
    case CALL(ALLOC_QUEUE_GWS):
    case kRuntimeEnable:
      return 0;
    // ROCm probes for optional features, and this is how an older driver declines.
    default:
      return EINVAL;
#undef CALL
  }
}

}  // namespace driver
