"""Prints how gpuctypes.MODULE differs from that of 0.3.0: former_release.py MODULE FOLDER.

Both are bound to the library that GPUCTYPES_CUDA_PATH names, a mock with all their symbols.
"""

import ctypes
import importlib
import importlib.util
import os
import sys
from unittest import mock


def load_former(name, folder):
    library = ctypes.CDLL(os.environ["GPUCTYPES_CUDA_PATH"])
    spec = importlib.util.spec_from_file_location(name, f"{folder}/gpuctypes/{name}.py")
    module = importlib.util.module_from_spec(spec)
    with mock.patch("ctypes.CDLL", return_value=library):
        spec.loader.exec_module(module)
    return module


def same_type(old, new, ours):
    if old is None or new is None:
        return old is new
    if issubclass(old, (ctypes.Structure, ctypes.Union)):
        return getattr(ours, old.__name__) is new
    if issubclass(old, ctypes._CFuncPtr):
        return same_signature(
            (old._restype_, *old._argtypes_), (new._restype_, *new._argtypes_), ours
        )
    if issubclass(old, ctypes.Array) and old._length_:
        return old._length_ == new._length_ and same_type(old._type_, new._type_, ours)
    if issubclass(old, (ctypes._Pointer, ctypes.Array)):  # it made array parameters T * 0
        return issubclass(new, ctypes._Pointer) and same_type(old._type_, new._type_, ours)
    return old is new


def same_signature(old, new, ours):
    return len(old) == len(new) and all(same_type(*pair, ours) for pair in zip(old, new))


def record_differences(name, old, new, ours):
    if ctypes.sizeof(new) < ctypes.sizeof(old):
        yield f"{name} shrank"
    for field, type_, *bits in getattr(old, "_fields_", ()):
        if field.startswith("PADDING"):
            continue
        if bits:
            same = bytes(old(**{field: -1})) == bytes(new(**{field: -1}))
        else:
            same = getattr(old, field).offset == getattr(new, field).offset
            same &= same_type(type_, ours.Structure.get_type.__func__(new, field), ours)
        if not same:
            yield f"{name}.{field}"


def differences(name, old, ours):
    if not hasattr(ours, name):
        yield f"{name} is gone"
        return
    new = getattr(ours, name)
    if isinstance(old, ctypes._CFuncPtr):
        addresses = {ctypes.cast(function, ctypes.c_void_p).value for function in (old, new)}
        signatures = [(function.restype, *function.argtypes) for function in (old, new)]
        if len(addresses) > 1 or not same_signature(*signatures, ours):
            yield name
    elif isinstance(old, dict):
        yield from {member for value, member in old.items() if new.get(value) != member}
    elif isinstance(old, type) and issubclass(old, (ctypes.Structure, ctypes.Union)):
        yield from [] if same_type(old, new, ours) else [name]
        yield from record_differences(old.__name__, old, new, ours)
    elif isinstance(new, ctypes._CFuncPtr):
        yield f"{name} is now real"
    elif hasattr(old, "from_param"):
        yield from [] if same_type(old, new, ours) else [name]
    elif not callable(old) and old != new:
        yield name


if __name__ == "__main__":
    former, current = (
        load_former(*sys.argv[1:]),
        importlib.import_module(f"gpuctypes.{sys.argv[1]}"),
    )
    public = {name: value for name, value in vars(former).items() if not name.startswith("_")}
    print(len(public))
    print(
        *sorted({d for name, value in public.items() for d in differences(name, value, current)}),
        sep="\n",
    )
