"""Takes one GPU's code object out of an offload bundle, as `hipcc --genco` writes them."""

from __future__ import annotations

import ctypes
import struct
import zlib
from contextlib import ExitStack, suppress
from typing import Any

from ..._checked import checked
from ...errors import Error, UnavailableError
from .binaries import part, read
from .names import shortened

ISA_PREFIX = "amdgcn-amd-amdhsa--"
_BUNDLE, _COMPRESSED = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"
# By version: the method, the whole size (which the first lacks), and the expanded size.
_COMPRESSED_HEADERS = {1: "<6xH0sI8x", 2: "<6xHII8x", 3: "<6xHQQ8x"}
_ZLIB = 0
_MOST_EXPANDED_BYTES = 2 << 30


def is_bundle(binary: bytes) -> bool:
    return binary.startswith((_BUNDLE, _COMPRESSED))


def unbundle(binary: bytes, target: str) -> bytes:
    """A ValueError if the bundle is damaged, and an Error if we can get no such code from it."""
    if binary.startswith(_COMPRESSED):
        [version] = read(binary, "<4xH")
        if version not in _COMPRESSED_HEADERS:
            raise Error(f"the bundle is compressed in a format that is too new, version {version}")
        layout = _COMPRESSED_HEADERS[version]
        method, whole_size, size = read(binary, layout)
        if size > _MOST_EXPANDED_BYTES:
            raise ValueError(f"the bundle expands to {size} bytes, and the limit is 2 GiB")
        whole = part(binary, 0, whole_size or len(binary))
        if method != _ZLIB:
            return _unbundle_with_comgr(bytes(whole), target)
        binary = _inflated(whole[struct.calcsize(layout) :], size)
    entries = _entries(binary)
    fitting = [name for name in entries if _fit(name, target)]
    if not fitting:
        raise _no_code(target, f", only for {shortened(entries)}" if entries else "")
    return bytes(entries[max(fitting, key=lambda name: _fit(name, target))])


def _inflated(data: memoryview, size: int) -> bytes:
    """Stops one byte past the size that the bundle states."""
    inflater = zlib.decompressobj()
    with suppress(zlib.error):
        if len(plain := inflater.decompress(data, size + 1)) == size and inflater.eof:
            return plain
    raise ValueError("the compressed bundle is cut short or damaged")


def _no_code(target: str, detail: str = "") -> Error:
    return Error(f"the bundle is for another GPU architecture: it has no code for {target}{detail}")


def _entries(binary: bytes) -> dict[str, memoryview]:
    """By target. A name is the kind of offloading, the triple, and the target."""
    [count], at = read(binary, "<24xQ"), 32
    entries = {}
    for _ in range(count):
        offset, size, name_length = read(binary, "<QQQ", at)
        name = bytes(part(binary, at + 24, name_length)).decode(errors="replace")
        at += 24 + name_length
        code = part(binary, offset, size)
        if target := name.partition("amdhsa-")[2].partition("gfx")[2]:
            entries[f"gfx{target}"] = code
    return entries


def _fit(compiled: str, target: str) -> int:
    """0 if the code cannot run on the target, and more the closer it is made for it."""
    processor, *features = compiled.split(":")
    wanted, *settings = target.split(":")
    if not set(features) <= set(settings):
        return 0
    if processor == wanted:
        return 100 + len(features)
    # gfx10-3-generic runs on gfx103x. The runtime refuses the few that a family leaves out.
    family = processor[: -len("-generic")].replace("-", "")
    return len(family) if processor.endswith("-generic") and wanted.startswith(family) else 0


def _unbundle_with_comgr(binary: bytes, target: str) -> bytes:
    """Python has no zstd before 3.14."""
    try:
        code = _run_comgr(binary, target)
    except (Error, UnavailableError) as error:
        raise Error(
            "comgr cannot expand this compressed bundle: it is damaged, or newer than this ROCm. "
            "hipcc's --no-offload-compress makes a plain one"
        ) from error
    if not code:
        raise _no_code(target)
    return code


def _run_comgr(binary: bytes, target: str) -> bytes:
    from ... import comgr

    api = checked(comgr)
    with ExitStack() as undo:

        def made(kind: Any, create: Any, destroy: Any) -> Any:
            create(handle := kind())
            undo.callback(destroy, handle)
            return handle

        sets = (comgr.amd_comgr_data_set_t, api.amd_comgr_create_data_set)
        given, results = (made(*sets, api.amd_comgr_destroy_data_set) for _ in range(2))
        action = made(
            comgr.amd_comgr_action_info_t,
            api.amd_comgr_create_action_info,
            api.amd_comgr_destroy_action_info,
        )
        bundle = made(
            comgr.amd_comgr_data_t,
            lambda data: api.amd_comgr_create_data(comgr.AMD_COMGR_DATA_KIND_OBJ_BUNDLE, data),
            api.amd_comgr_release_data,
        )
        api.amd_comgr_set_data(bundle, len(binary), binary)
        api.amd_comgr_set_data_name(bundle, "bundle.o")
        api.amd_comgr_data_set_add(given, bundle)
        api.amd_comgr_action_info_set_bundle_entry_ids(action, [f"hipv4-{ISA_PREFIX}{target}"], 1)
        api.amd_comgr_do_action(comgr.AMD_COMGR_ACTION_UNBUNDLE, action, given, results)
        kind = comgr.AMD_COMGR_DATA_KIND_EXECUTABLE
        code = made(
            comgr.amd_comgr_data_t,
            lambda data: api.amd_comgr_action_data_get_data(results, kind, 0, data),
            api.amd_comgr_release_data,
        )
        api.amd_comgr_get_data(code, size := ctypes.c_size_t(), None)
        api.amd_comgr_get_data(code, size, data := ctypes.create_string_buffer(size.value))
        return data.raw
