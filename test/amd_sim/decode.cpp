#include "decode.h"

#include <amd_comgr/amd_comgr.h>
#include <dlfcn.h>

#include <cstring>
#include <optional>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "half.h"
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
  std::istringstream stream(text);
  for (std::string word; stream >> word;) {
    if (word.back() == ',') word.pop_back();
    words.push_back(word);
  }
  return words;
}

bool contains(const std::string& text, const char* part) { return text.find(part) != text.npos; }

bool ends_with(const std::string& text, const std::string& end) {
  return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
}

std::optional<Operand> parse_register(const std::string& word) {
  if (word == "vcc_lo") return kVcc;
  if (word == "vcc_hi") return Operand::scalar(kVcc.first + 1, 1);
  if (word == "vcc") return Operand::scalar(kVcc.first, 2);
  if (word == "exec_lo") return kExec;
  if (word == "exec_hi") return Operand::scalar(kExec.first + 1, 1);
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

// Removes `before` and `after` from the ends of `word`, if it has both.
bool unwrap(std::string& word, const std::string& before, const std::string& after) {
  if (word.rfind(before, 0) != 0 || !ends_with(word, after)) return false;
  word = word.substr(before.size(), word.size() - before.size() - after.size());
  return true;
}

// A constant's bits depend on the type that the instruction reads, such as "f32".
std::optional<Operand> parse_constant(const std::string& word, const std::string& type) {
  Operand operand;
  char* end;
  if (!contains(word, ".")) {
    operand.constant = strtoll(word.c_str(), &end, 0);
    if (type == "f64" && word.rfind("0x", 0) == 0) operand.constant <<= 32;
  } else if (ends_with(type, "64")) {
    operand.constant = bits_of(strtod(word.c_str(), &end));
  } else if (ends_with(type, "16")) {
    operand.constant = Half::nearest(strtod(word.c_str(), &end)).bits;
  } else {
    operand.constant = bits_of(strtof(word.c_str(), &end));
  }
  return *end ? std::nullopt : std::optional(operand);
}

std::optional<Operand> parse_operand(std::string word, const std::string& type) {
  unwrap(word, "lit(", ")");  // a constant that would have fitted in the instruction itself
  bool is_negated = unwrap(word, "neg(", ")") || (!isdigit(word[1]) && unwrap(word, "-", ""));
  bool is_absolute = unwrap(word, "|", "|"), extends_sign = unwrap(word, "sext(", ")");
  std::optional<Operand> operand = parse_register(word);
  if (!operand) operand = parse_constant(word, type);
  if (!operand) return std::nullopt;
  u64 sign = u64{1} << (type == "f64" ? 63 : type == "f16" ? 15 : 31);
  operand->flipped = is_negated ? sign : 0;
  operand->cleared = is_absolute ? sign : 0;
  operand->extends_sign = extends_sign;
  return operand;
}

// An instruction's name ends with the type of its sources, but for an exponent, a mask or an index.
std::string operand_type(const std::string& name, size_t position) {
  bool has_integer =
      contains(name, "ldexp") || contains(name, "_class_") || contains(name, "preop");
  if (position == 2 && has_integer) return "i32";
  return contains(name, "_mix") ? "f32" : name.substr(name.rfind('_') + 1);
}

bool select_part(Operand& operand, const std::string& part) {
  u32 index = 0;
  operand.bits = part == "DWORD"                                ? 32
                 : sscanf(part.c_str(), "WORD_%u", &index) == 1 ? 16
                 : sscanf(part.c_str(), "BYTE_%u", &index) == 1 ? 8
                                                                : 0;
  operand.shift = index * operand.bits;
  return operand.bits;
}

// In a mixed-precision instruction, `op_sel_hi` says which sources are halves, and `op_sel` which
// of those are the upper one.
bool select_halves(Operand* sources, std::string word) {
  bool says_half = unwrap(word, "op_sel_hi:[", "]");
  if (!says_half && !unwrap(word, "op_sel:[", "]")) return false;
  for (int i = 0; i < 3; i++) {
    if (word.at(2 * i) == '0') continue;
    (says_half ? sources[i].bits : sources[i].shift) = 16;
    if (says_half) sources[i].cleared >>= 16, sources[i].flipped >>= 16;
  }
  return true;
}

// For the words that follow the operands. False if this is none of them.
bool parse_modifier(Instruction& instruction, std::string word, const std::string& name) {
  Operand* result = &instruction.operands[0];
  Operand* sources = result + (contains(name, "v_cmpx") ? 0 : contains(name, "_co_") ? 2 : 1);
  if (word == "glc" || word == "slc" || word == "dlc") return true;  // cache policies
  if (word == "offen") return true;  // a buffer's access has an offset in a register
  if (word == "gds") return contains(name, "_gws_");
  if (word == "dst_unused:UNUSED_PAD") return true;
  if (word == "dst_unused:UNUSED_PRESERVE") return result->keeps_rest = true;
  if (unwrap(word, "dst_sel:", "")) return select_part(*result, word);
  if (unwrap(word, "src0_sel:", "")) return select_part(sources[0], word);
  if (unwrap(word, "src1_sel:", "")) return select_part(sources[1], word);
  return (contains(name, "_mix") && select_halves(sources, word)) ||
         sscanf(word.c_str(), "offset:%li", &instruction.offset) == 1 ||
         sscanf(word.c_str(), "offset0:%li", &instruction.offset) == 1 ||
         sscanf(word.c_str(), "offset1:%li", &instruction.second_offset) == 1;
}

Instruction parse(const std::string& text) {
  std::vector<std::string> words = split(text);
  std::string name = words[0];
  // These name the encoding, not what it does.
  for (const char* encoding : {"_e32", "_e64", "_sdwa"}) unwrap(name, "", encoding);

  Instruction instruction;
  instruction.behaviour = find_behaviour(name);
  if (!instruction.behaviour) stop("unknown instruction: %s", text.c_str());
  if (is_hint(name)) return instruction;

  // Without `glc` an atomic has no result, and the first operand stays one that ignores writes.
  size_t count = contains(name, "_atomic_") && !contains(text, " glc");
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (parse_modifier(instruction, *word, name)) continue;
    std::optional<Operand> operand = parse_operand(*word, operand_type(name, count));
    if (!operand) stop("unknown operand %s of instruction: %s", word->c_str(), text.c_str());
    instruction.operands.at(count++) = *operand;
  }
  return instruction;
}

u64 code_epoch = 1;

}  // namespace

void expect_new_code() { code_epoch++; }

const Instruction& decode(u64 address) {
  static auto& cache = immortal<std::unordered_map<u64, std::pair<Instruction, u64>>>();
  auto& [cached, checked_in_epoch] = cache[address];
  if (std::exchange(checked_in_epoch, code_epoch) == code_epoch) return cached;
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
