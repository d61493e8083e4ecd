"""What the operating system's loader has mapped into this process."""

import _ctypes
import ctypes
import os
import sys

if sys.platform == "win32":
    _kernel32 = ctypes.WinDLL("kernel32")
    _kernel32.GetModuleHandleW.restype = ctypes.c_void_p

    def _module_path(handle: int) -> str:
        path = ctypes.create_unicode_buffer(32768)
        _kernel32.GetModuleFileNameW(ctypes.c_void_p(handle), path, len(path))
        return path.value

    def loaded_paths() -> "list[str]":
        handles, size = (ctypes.c_void_p * 4096)(), ctypes.c_uint32()
        this_process = ctypes.c_void_p(-1)
        _kernel32.K32EnumProcessModules(
            this_process, handles, ctypes.sizeof(handles), ctypes.byref(size)
        )
        return [_module_path(handle) for handle in handles if handle]

    def is_loaded(name: str) -> bool:
        return bool(_kernel32.GetModuleHandleW(name))

    def path_of(library: ctypes.CDLL) -> str:
        return _module_path(library._handle)

    def unload(library: ctypes.CDLL) -> None:
        _ctypes.FreeLibrary(library._handle)

else:
    _RTLD_DI_LINKMAP = 2

    def loaded_paths() -> "list[str]":
        try:
            with open("/proc/self/maps", "rb") as maps:
                lines = maps.read().split(b"\n")
        except OSError:  # macOS, where the one library has one path anyway
            return []
        rows = [line.split(None, 5) for line in lines if b" r-x" in line]
        return list(dict.fromkeys(os.fsdecode(row[5]) for row in rows if len(row) == 6))

    def is_loaded(name: str) -> bool:
        try:
            _ctypes.dlclose(_ctypes.dlopen(name, os.RTLD_NOLOAD))
        except (OSError, UnicodeDecodeError):
            return False
        return True

    def path_of(library: ctypes.CDLL) -> str:
        dlinfo = getattr(ctypes.pythonapi, "dlinfo", None)  # which has the whole process's symbols
        handle, link_map = ctypes.c_void_p(library._handle), ctypes.c_size_t()
        if dlinfo is None or dlinfo(handle, _RTLD_DI_LINKMAP, ctypes.byref(link_map)):
            return library._name
        # Its second word is the name. From Python 3.14 a Structure would import `warnings`.
        return os.fsdecode(ctypes.c_char_p.from_address(link_map.value + 8).value or b"")

    def unload(library: ctypes.CDLL) -> None:
        _ctypes.dlclose(library._handle)
