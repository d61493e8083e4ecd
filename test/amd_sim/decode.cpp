#include "decode.h"

#include <amd_comgr/amd_comgr.h>
#include <dlfcn.h>

#include <cstring>
#include <optional>
#include <unordered_map>

#include "instructions.h"
#include "memory.h"

#define COMGR(function) reinterpret_cast<decltype(&function)>(comgr_symbol(#function))

namespace {

// Opened late, because every process that inherits LD_PRELOAD would otherwise load LLVM.
void* comgr_symbol(const char* name) {
  static void* library = dlopen(COMGR_LIBRARY, RTLD_NOW);
  void* symbol = library ? dlsym(library, name) : nullptr;
  if (!symbol) stop("cannot find %s in %s", name, COMGR_LIBRARY);
  return symbol;
}

amd_comgr_disassembly_info_t create_disassembler() {
  auto read = [](u64 address, char* to, u64 size, void*) {
    memcpy(to, memory::translate(address, size), size);
    return size;
  };
  auto print = [](const char* text, void* result) {
    *static_cast<std::string*>(result) = text + strspn(text, " \t");
  };
  amd_comgr_disassembly_info_t disassembler;
  auto create = COMGR(amd_comgr_create_disassembly_info);
  if (create("amdgcn-amd-amdhsa--gfx1030", read, print, [](u64, void*) {}, &disassembler)) {
    stop("comgr cannot disassemble gfx1030");
  }
  return disassembler;
}

std::vector<std::string> split(const std::string& text) {
  std::vector<std::string> words;
  for (size_t end = 0, start; (start = text.find_first_not_of(" ,", end)) != text.npos;) {
    end = text.find_first_of(" ,", start);
    words.push_back(text.substr(start, end - start));
  }
  return words;
}

bool ends_with(const std::string& text, const std::string& end) {
  return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
}

std::optional<Operand> parse_register(const std::string& word) {
  if (word == "vcc_lo") return kVcc;
  if (word == "vcc_hi") return Operand::scalar(kVcc.first + 1, 1);
  if (word == "vcc") return Operand::scalar(kVcc.first, 2);
  if (word == "exec_lo") return kExec;
  if (word == "exec") return Operand::scalar(kExec.first, 2);
  if (word == "m0") return Operand::scalar(124, 1);
  if (word == "null" || word == "off") return Operand{};
  if (word[0] != 's' && word[0] != 'v') return std::nullopt;
  auto kind = word[0] == 's' ? Operand::kScalar : Operand::kVector;
  u32 first, last;
  if (sscanf(&word[1], "[%u:%u]", &first, &last) == 2)
    return Operand{kind, first, last - first + 1};
  if (sscanf(&word[1], "%u", &first) == 1) return Operand{kind, first, 1};
  return std::nullopt;
}

// A constant's bits depend on the type that the instruction reads, which ends its name.
std::optional<Operand> parse_constant(const std::string& word, const std::string& name) {
  Operand operand;
  char* end;
  if (word.find('.') == word.npos) {
    operand.constant = strtoll(word.c_str(), &end, 0);
    if (ends_with(name, "_f64") && word.rfind("0x", 0) == 0) operand.constant <<= 32;
  } else if (ends_with(name, "64")) {
    operand.constant = bits_of(strtod(word.c_str(), &end));
  } else {
    operand.constant = bits_of(strtof(word.c_str(), &end));
  }
  return *end ? std::nullopt : std::optional(operand);
}

Instruction parse(const std::string& text) {
  std::vector<std::string> words = split(text);
  std::string name = words[0];
  // These name the length of the encoding, not what it does.
  if (ends_with(name, "_e32") || ends_with(name, "_e64")) name.resize(name.size() - 4);

  Instruction instruction;
  instruction.behaviour = find_behaviour(name);
  if (!instruction.behaviour) stop("unknown instruction: %s", text.c_str());
  if (is_hint(name)) return instruction;

  size_t count = 0;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (*word == "glc" || *word == "slc" || *word == "dlc") continue;  // cache policies
    if (sscanf(word->c_str(), "offset:%li", &instruction.offset) == 1) continue;
    std::optional<Operand> operand = parse_register(*word);
    if (!operand) operand = parse_constant(*word, name);
    if (!operand) stop("unknown operand %s of instruction: %s", word->c_str(), text.c_str());
    instruction.operands.at(count++) = *operand;
  }
  return instruction;
}

}  // namespace

const Instruction& decode(u64 address) {
  static auto& cache = immortal<std::unordered_map<u64, Instruction>>();
  Instruction& cached = cache[address];
  // Another module may have been loaded at this address since.
  u64 size = cached.encoding.size();
  if (size && memcmp(memory::translate(address, size), cached.encoding.data(), size) == 0) {
    return cached;
  }

  static auto disassembler = create_disassembler();
  std::string text;
  if (COMGR(amd_comgr_disassemble_instruction)(disassembler, address, &text, &size)) {
    stop("unknown instruction: %#010x is no gfx1030 encoding", memory::at<u32>(address));
  }
  cached = parse(text);
  cached.encoding.assign(static_cast<const char*>(memory::translate(address, size)), size);
  return cached;
}
