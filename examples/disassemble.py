"""Compiles with no GPU and prints the code: `disassemble.py gfx90a`, or `compute_90` for PTX."""

import ctypes
import struct
import sys

import gpuctypes
import gpuctypes.comgr
from gpuctypes import OUT

SOURCE = 'extern "C" __global__ void twice(float *x) { x[threadIdx.x] *= 2; }'
comgr = gpuctypes.checked(gpuctypes.comgr)


def machine_code(elf: bytes) -> bytes:
    """The executable section."""
    table, entry_size, count = struct.unpack_from("<40xQ10xHH", elf)
    for index in range(count):
        flags, offset, size = struct.unpack_from("<8xQ8xQQ", elf, table + index * entry_size)
        if flags & 4:  # SHF_EXECINSTR
            return elf[offset : offset + size]
    raise ValueError("the code object has no code")


def disassemble(code: bytes, target: str) -> None:
    lines: list[str] = []

    def read(address: int, to: "ctypes._Pointer[ctypes.c_char]", size: int, _data: int) -> int:
        chunk = code[address : address + size]
        ctypes.memmove(to, chunk, len(chunk))
        return len(chunk)

    def note(text: "ctypes._Pointer[ctypes.c_char]", _data: int) -> None:
        lines.append((gpuctypes.comgr.string_cast(text) or "").strip())

    def annotate(_address: int, _data: int) -> None:
        pass

    isa, address = f"amdgcn-amd-amdhsa--{target}", 0
    info = comgr.amd_comgr_create_disassembly_info(isa, read, note, annotate, OUT)
    while "s_endpgm" not in lines:
        size = comgr.amd_comgr_disassemble_instruction(info, address, None, OUT)
        print(f"{address:4x}  {lines[-1]}")
        address += size
    comgr.amd_comgr_destroy_disassembly_info(info)


chosen = sys.argv[1] if len(sys.argv) > 1 else "gfx90a"
binary = gpuctypes.compile(SOURCE, chosen)
if chosen.startswith("gfx"):
    disassemble(machine_code(binary), chosen)
elif chosen.startswith("compute_"):
    print(binary.decode())
else:
    sys.exit("NVIDIA has no disassembler library: ask for compute_NN, or use nvdisasm on a cubin")
