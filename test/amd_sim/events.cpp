#include "events.h"

#include <algorithm>
#include <cerrno>
#include <condition_variable>
#include <map>
#include <mutex>

namespace events {
namespace {

// ROCm 6.3 loses wake-ups in two ways. It has several threads wait on one event, which the first to
// wake resets. And it stores a signal and counts its waiters with no fence between, so now and then
// it wakes nobody. It looks at its signals after every wait, so a short one makes up for both.
constexpr u32 kLongestWaitMilliseconds = 100;

struct Event {
  bool resets_itself;
  bool is_set = false;
};

std::mutex mutex;
auto& changed = immortal<std::condition_variable>();
auto& by_id = immortal<std::map<u32, Event>>();

// A destroyed event wakes its waiters too.
bool has_fired(const kfd_event_data& awaited) {
  auto found = by_id.find(awaited.event_id);
  return found == by_id.end() || found->second.is_set;
}

}  // namespace

int create(kfd_ioctl_create_event_args& call) {
  std::lock_guard lock(mutex);
  u32 id = 1;
  for (auto used = by_id.begin(); used != by_id.end() && used->first == id; ++used) id++;
  if (id >= KFD_SIGNAL_EVENT_LIMIT) return ENOMEM;
  by_id.emplace(id, Event{call.auto_reset != 0});
  call.event_id = call.event_slot_index = call.event_trigger_data = id;
  call.event_page_offset = 4096;  // unless it is set, ROCm asks the GPU for no interrupts
  return 0;
}

int destroy(kfd_ioctl_destroy_event_args& call) {
  std::lock_guard lock(mutex);
  changed.notify_all();
  return by_id.erase(call.event_id) ? 0 : EINVAL;
}

int set(kfd_ioctl_set_event_args& call) {
  interrupt(call.event_id);
  return 0;
}

int wait(kfd_ioctl_wait_events_args& call) {
  auto* first = reinterpret_cast<const kfd_event_data*>(call.events_ptr);
  auto* last = first + call.num_events;
  auto is_over = [&] {
    return call.wait_for_all ? std::all_of(first, last, has_fired)
                             : std::any_of(first, last, has_fired);
  };
  std::chrono::milliseconds timeout(std::min(call.timeout, kLongestWaitMilliseconds));
  std::unique_lock lock(mutex);
  if (!changed.wait_for(lock, timeout, is_over)) {
    call.wait_result = KFD_IOC_WAIT_RESULT_TIMEOUT;
    return 0;
  }
  for (auto* awaited = first; awaited != last; awaited++) {
    auto found = by_id.find(awaited->event_id);
    if (found != by_id.end() && found->second.resets_itself) found->second.is_set = false;
  }
  call.wait_result = KFD_IOC_WAIT_RESULT_COMPLETE;
  return 0;
}

void interrupt(u32 id) {
  std::lock_guard lock(mutex);
  if (auto found = by_id.find(id); found != by_id.end()) found->second.is_set = true;
  changed.notify_all();
}

}  // namespace events
