// The forms that instructions share. Each takes what sets one apart, and gives its Behaviour.
// An operation's parameter types say how the source operands are read.
#pragma once

#include <utility>

#include "instructions.h"
#include "memory.h"

namespace forms {

template <typename Operation, typename Result, typename... Sources, size_t... Index>
Result apply(const Operation& operation, Result (Operation::*)(Sources...) const, Wave& wave,
             const Operand* sources, u32 lane, std::index_sequence<Index...>) {
  return operation(from_bits<Sources>(wave.read(sources[Index], lane))...);
}

template <typename Operation, typename Result, typename... Sources>
constexpr auto indices(Result (Operation::*)(Sources...) const) {
  return std::index_sequence_for<Sources...>();
}

// Calls `operation` on the operands from `first_source` on, and gives the bits of its result.
template <typename Operation>
u64 evaluate(const Operation& operation, Wave& wave, const Instruction& instruction,
             int first_source, u32 lane = 0) {
  auto call = &Operation::operator();
  const Operand* sources = &instruction.operands[first_source];
  return bits_of(forms::apply(operation, call, wave, sources, lane, indices(call)));
}

// Scalar instructions, which run once for the whole wave.

template <typename Operation>
Behaviour scalar(Operation operation) {
  return [=](Wave& wave, const Instruction& instruction) {
    wave.write(instruction.operands[0], evaluate(operation, wave, instruction, 1));
  };
}

// Also sets SCC to whether the result is not zero.
template <typename Operation>
Behaviour scalar_logic(Operation operation) {
  return [=](Wave& wave, const Instruction& instruction) {
    u64 result = evaluate(operation, wave, instruction, 1);
    wave.write(instruction.operands[0], result);
    wave.scc = result != 0;
  };
}

// For arithmetic in 64 bits on two words and SCC. SCC becomes whether the result overflowed `T`.
template <typename T>
Behaviour scalar_carry(i64 (*operation)(i64 a, i64 b, bool scc)) {
  return [=](Wave& wave, const Instruction& instruction) {
    const auto& operands = instruction.operands;
    i64 result = operation(T(wave.read(operands[1])), T(wave.read(operands[2])), wave.scc);
    wave.write(operands[0], result);
    wave.scc = result != T(result);
  };
}

template <typename Test>
Behaviour scalar_compare(Test test) {
  return [=](Wave& wave, const Instruction& instruction) {
    wave.scc = evaluate(test, wave, instruction, 0);
  };
}

inline void scalar_select(Wave& wave, const Instruction& instruction) {
  wave.write(instruction.operands[0], wave.read(instruction.operands[wave.scc ? 1 : 2]));
}

inline Behaviour save_exec(u64 (*operation)(u64 source, u64 exec)) {
  return [=](Wave& wave, const Instruction& instruction) {
    u64 exec = wave.read_mask(kExec);
    wave.write_mask(kExec, operation(wave.read(instruction.operands[1]), exec));
    wave.write(instruction.operands[0], exec);
    wave.scc = wave.read_mask(kExec) != 0;
  };
}

inline Behaviour branch(bool (*is_taken)(Wave&)) {
  return [=](Wave& wave, const Instruction& instruction) {
    if (is_taken(wave)) wave.pc += 4 * i16(wave.read(instruction.operands[0]));
  };
}

inline Behaviour enter(Wave::State state) {
  return [=](Wave& wave, const Instruction&) { wave.state = state; };
}

// Vector instructions, which run once for each active lane.

template <typename Operation>
Behaviour vector(Operation operation) {
  return [=](Wave& wave, const Instruction& instruction) {
    wave.for_active_lanes([&](u32 lane) {
      wave.write(instruction.operands[0], evaluate(operation, wave, instruction, 1, lane), lane);
    });
  };
}

// The destination is also the operation's first source.
template <typename Operation>
Behaviour vector_accumulate(Operation operation) {
  return [=](Wave& wave, const Instruction& instruction) {
    wave.for_active_lanes([&](u32 lane) {
      wave.write(instruction.operands[0], evaluate(operation, wave, instruction, 0, lane), lane);
    });
  };
}

// Operands: result, carry out, two words, and perhaps carry in.
inline void vector_add_with_carry(Wave& wave, const Instruction& instruction) {
  const auto& operands = instruction.operands;
  u64 carry_in = wave.read_mask(operands[4]), carry_out = 0;
  wave.for_active_lanes([&](u32 lane) {
    u64 sum = (carry_in >> lane & 1) + u32(wave.read(operands[2], lane)) +
              u32(wave.read(operands[3], lane));
    wave.write(operands[0], sum, lane);
    carry_out |= sum >> 32 << lane;
  });
  wave.write_mask(operands[1], carry_out);
}

// Operands: result, carry out, two words to multiply, and 64 bits to add.
inline void vector_multiply_add_64(Wave& wave, const Instruction& instruction) {
  const auto& operands = instruction.operands;
  u64 carry_out = 0;
  wave.for_active_lanes([&](u32 lane) {
    u64 product = u64{u32(wave.read(operands[2], lane))} * u32(wave.read(operands[3], lane));
    u64 sum = product + wave.read(operands[4], lane);
    wave.write(operands[0], sum, lane);
    carry_out |= u64{sum < product} << lane;
  });
  wave.write_mask(operands[1], carry_out);
}

inline void vector_select(Wave& wave, const Instruction& instruction) {
  const auto& operands = instruction.operands;
  u64 mask = wave.read_mask(operands[3]);
  wave.for_active_lanes([&](u32 lane) {
    wave.write(operands[0], wave.read(operands[mask >> lane & 1 ? 2 : 1], lane), lane);
  });
}

inline void read_first_lane(Wave& wave, const Instruction& instruction) {
  u64 exec = wave.read_mask(kExec);
  u32 lane = exec ? __builtin_ctzll(exec) : 0;
  wave.write(instruction.operands[0], wave.read(instruction.operands[1], lane));
}

// The result goes to the first operand, or to EXEC, which the assembly text leaves out.
template <typename Test>
Behaviour vector_compare(Test test, bool to_exec) {
  return [=](Wave& wave, const Instruction& instruction) {
    u64 mask = 0;
    wave.for_active_lanes([&](u32 lane) {
      mask |= evaluate(test, wave, instruction, to_exec ? 0 : 1, lane) << lane;
    });
    wave.write_mask(to_exec ? kExec : instruction.operands[0], mask);
  };
}

// Memory instructions. An address is the sum of two operands and the offset.

using Space = void* (*)(Wave&, u64 address, u64 size);

inline void* global(Wave&, u64 address, u64 size) { return memory::translate(address, size); }

inline void* shared(Wave& wave, u64 wide_address, u64 size) {
  u32 address = wide_address;
  if (address + size > wave.shared->size()) {
    stop("forbidden address %#x (%lu bytes): the workgroup has %zu bytes of shared memory", address,
         size, wave.shared->size());
  }
  return wave.shared->data() + address;
}

inline void scalar_load(Wave& wave, const Instruction& instruction) {
  const auto& operands = instruction.operands;
  u64 address = wave.read(operands[1]) + wave.read(operands[2]) + instruction.offset;
  u64 size = 4 * operands[0].width;
  memcpy(&wave.word(operands[0], 0, 0), memory::translate(address & ~u64{3}, size), size);
}

// Fills each register of the first operand from one `T`.
template <typename T>
Behaviour load(Space space) {
  return [=](Wave& wave, const Instruction& instruction) {
    const auto& operands = instruction.operands;
    wave.for_active_lanes([&](u32 lane) {
      u64 address = wave.read(operands[1], lane) + wave.read(operands[2]) + instruction.offset;
      T values[4];
      u64 size = sizeof(T) * operands[0].width;
      memcpy(values, space(wave, address, size), size);
      for (u32 i = 0; i < operands[0].width; i++) wave.word(operands[0], i, lane) = values[i];
    });
  };
}

// Stores one `T` from each register of the second operand, starting at bit `shift`.
template <typename T>
Behaviour store(Space space, int shift = 0) {
  return [=](Wave& wave, const Instruction& instruction) {
    const auto& operands = instruction.operands;
    wave.for_active_lanes([&](u32 lane) {
      u64 address = wave.read(operands[0], lane) + wave.read(operands[2]) + instruction.offset;
      T values[4];
      u64 size = sizeof(T) * operands[1].width;
      for (u32 i = 0; i < operands[1].width; i++)
        values[i] = wave.word(operands[1], i, lane) >> shift;
      memcpy(space(wave, address, size), values, size);
    });
  };
}

}  // namespace forms
