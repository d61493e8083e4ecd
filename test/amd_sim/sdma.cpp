// The packets of a copy engine's queue.
#include <cstring>

#include "events.h"
#include "memory.h"
#include "queues.h"

namespace {

// The low half of a packet's first word: the sub-operation, then the operation.
enum Opcode : u16 {
  kNop = 0x0000,
  kCopyLinear = 0x0001,
  kCopyBox = 0x0401,
  kFence = 0x0005,
  kTrap = 0x0006,
  kPoll = 0x0008,
  kAtomic = 0x000a,
  kGlobalTimestamp = 0x020d,
  kCacheControl = 0x0111,
};

constexpr u32 kPollUntilEqual = 3;
constexpr u32 kAtomicAdd64 = 47;

struct Packet {
  u64 address;

  u32 word(int index) const { return memory::at<u32>(address + 4 * index); }
  u64 pair(int index) const { return word(index) | u64{word(index + 1)} << 32; }
};

[[noreturn]] void unknown(Packet packet) { stop("unknown SDMA packet %#010x", packet.word(0)); }

bool is_poll_over(Packet packet) {
  bool polls_memory = packet.word(0) >> 31;
  if (!polls_memory) return true;  // a register, to flush a cache
  if ((packet.word(0) >> 28 & 7) != kPollUntilEqual) unknown(packet);
  u32 value = __atomic_load_n(&memory::at<u32>(packet.pair(1)), __ATOMIC_ACQUIRE);
  return (value & packet.word(4)) == packet.word(3);
}

// One side of a 2D or 3D copy, from five words. All but its address count elements.
struct Box {
  u64 start, pitch, slice_pitch;

  Box(Packet packet, int first, u64 element) {
    u32 x_and_y = packet.word(first + 2), z_and_pitch = packet.word(first + 3);
    pitch = ((z_and_pitch >> 13) + 1) * element;
    slice_pitch = ((packet.word(first + 4) & 0x0fffffff) + 1) * element;
    start = packet.pair(first) + (x_and_y & 0x3fff) * element;
    start = row(x_and_y >> 16 & 0x3fff, z_and_pitch & 0x7ff);
  }

  u64 row(u64 y, u64 z) const { return start + y * pitch + z * slice_pitch; }
};

void copy_box(Packet packet) {
  u64 element = u64{1} << (packet.word(0) >> 29);
  Box source(packet, 1, element), target(packet, 6, element);
  u64 size = ((packet.word(11) & 0x3fff) + 1) * element;
  u32 last_y = packet.word(11) >> 16 & 0x3fff, last_z = packet.word(12) & 0x7ff;
  for (u32 z = 0; z <= last_z; z++) {
    for (u32 y = 0; y <= last_y; y++) {
      const void* from = memory::translate(source.row(y, z), size);
      memmove(memory::translate(target.row(y, z), size), from, size);
    }
  }
}

// Returns the packet's length in words, or 0 if it has to wait.
u32 run(Packet packet) {
  u32 header = packet.word(0);
  switch (static_cast<u16>(header)) {
    case kNop:
      return 1 + (header >> 16 & 0x3fff);
    case kCopyLinear: {
      u64 size = (packet.word(1) & 0x3fffffff) + 1;
      const void* source = memory::translate(packet.pair(3), size);
      memmove(memory::translate(packet.pair(5), size), source, size);
      return 7;
    }
    case kCopyBox:
      copy_box(packet);
      return 13;
    case kFence:
      __atomic_store_n(&memory::at<u32>(packet.pair(1)), packet.word(3), __ATOMIC_RELEASE);
      return 4;
    case kTrap:
      events::interrupt(packet.word(1) & 0x0fffffff);
      return 2;
    case kPoll:
      return is_poll_over(packet) ? 6 : 0;
    case kAtomic:
      if (header >> 25 != kAtomicAdd64) unknown(packet);
      __atomic_fetch_add(&memory::at<u64>(packet.pair(1)), packet.pair(3), __ATOMIC_SEQ_CST);
      return 8;
    case kGlobalTimestamp:
      memory::at<u64>(packet.pair(1)) = clock_ticks();
      return 3;
    case kCacheControl:
      return 5;
    default:
      unknown(packet);
  }
}

}  // namespace

bool advance_sdma(Queue& queue) {
  // Both positions count bytes and never wrap. ROCm pads the ring so that no packet does either.
  u64 position = *queue.read_position;
  if (position >= __atomic_load_n(queue.doorbell, __ATOMIC_ACQUIRE)) return false;
  u32 words = run({queue.ring + position % queue.ring_bytes});
  __atomic_store_n(queue.read_position, position + 4 * words, __ATOMIC_RELEASE);
  return words != 0;
}
