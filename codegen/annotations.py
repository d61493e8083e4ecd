"""Says how a C type looks from Python, in the terms of gpuctypes/_typing/."""

from __future__ import annotations

from collections.abc import Container

from gpuctypes._tables import SCALARS, plain

from .model import Array, Declarations, Named, Pointer, Record, Signature, Type, underlying

# ctypes' class names depend on the platform and the Python version; these spellings do not.
_CTYPES = {
    "bool": "c_bool",
    "char": "c_char",
    "wchar_t": "c_wchar",
    "signed char": "c_int8",
    "unsigned char": "c_uint8",
    "short": "c_int16",
    "unsigned short": "c_uint16",
    "int": "c_int32",
    "unsigned int": "c_uint32",
    "long": "c_long",
    "unsigned long": "c_ulong",
    "long long": "c_int64",
    "unsigned long long": "c_uint64",
    "float": "c_float",
    "double": "c_double",
}
_PYTHON = {
    "wchar_t": "str",
    "void": "None",
    "bool": "bool",
    "char": "_t.Bytes",
    "float": "float",
    "double": "float",
}
_POINTERS_TO_SCALARS = {
    "void": "_t.VoidPointer",
    "char": "_t.CharPointer",
    "wchar_t": "str | _c.c_wchar_p | _t.AnyPointer",
    "float": "_t.FloatPointer",
    "double": "_t.DoublePointer",
    "bool": "_t.PointerTo[_c.c_bool]",
}


class Annotations:
    """`prefix` is put before the module's own classes."""

    def __init__(self, declarations: Declarations, prefix: str = "") -> None:
        self._declarations, self._prefix = declarations, prefix

    def _resolve(self, type_: Type) -> Type:
        return underlying(type_, self._declarations)

    def _target(self, type_: Type) -> str:
        """The name of the scalar or record that a pointer leads to. Empty for any other type."""
        pointer = self._resolve(type_)
        target = self._resolve(pointer.target) if isinstance(pointer, Pointer) else None
        return target.name if isinstance(target, Named) else ""

    def ctype(self, type_: Type) -> str:
        match self._resolve(type_):
            case Named(name) if name in SCALARS:
                return "None" if name == "void" else f"_c.{_CTYPES[name]}"
            case Named(name):
                return self._prefix + plain(name)  # one class has the fields of every release
            case Pointer() if self._target(type_) == "void":
                return "_c.c_void_p"
            case Pointer(target) if isinstance(self._declarations.get(self._target(type_)), Record):
                return f"_t.Handle[{self.ctype(target)}]"
            case Pointer(target):
                return f"_c._Pointer[{self.ctype(target)}]"
            case Array(element):
                return f"_c.Array[{self.ctype(element)}]"
        return "_t.Callback"

    def read(self, type_: Type) -> str:
        """What a call returns, a field gives, or a callback receives."""
        match self._resolve(type_):
            case Named(name) if name in SCALARS:
                return _PYTHON.get(name, "int")
            case Pointer() if self._target(type_) == "void":
                return "int | None"
            case Array(element) if self.ctype(element) == "_c.c_char":
                return "_t.Bytes"
        return self.ctype(type_)

    def written(self, type_: Type) -> str:
        """What a field takes."""
        match self._resolve(type_):
            case Named(name) if name in SCALARS:
                read = self.read(type_)
                return {"int": "_t.Int", "bool": "_t.Int", "float": "_t.Float"}.get(read, read)
            case Pointer() if self._target(type_) in ("void", "char"):
                return _POINTERS_TO_SCALARS[self._target(type_)]
            case Pointer():
                return "_t.AnyPointer"
            case Array() if self.read(type_) == "_t.Bytes":
                return "_t.Bytes"
            case Named() | Array():
                return f"{self.ctype(type_)} | tuple[_Any, ...]"
        return "_t.AnyCallback"

    def passed(self, type_: Type) -> str:
        """What a raw function takes."""
        match self._resolve(type_):
            case Named(name) if name not in SCALARS:
                return self.ctype(type_)
            case Pointer() if (name := self._target(type_)) in SCALARS:
                return _POINTERS_TO_SCALARS.get(name, "_t.IntPointer")
            case Pointer(target) if self.ctype(target).startswith(("_c._Pointer", "_c.Array")):
                return "_t.PointerPointer"
            case Pointer(target) if self.ctype(target).startswith("_t.Handle["):
                return self.ctype(target).replace("Handle[", "HandlePointer[", 1)
            case Pointer(target):
                return f"_t.PointerTo[{self.ctype(target)}]"
        return self.written(type_)

    def passed_to_checked(self, type_: Type, roles: Container[str]) -> str:
        passed = self.passed(type_) + " | _t.Device" * ("device" in roles or "either" in roles)
        match self._resolve(type_):
            case Signature(result, parameters):
                returned = "object" if self.read(result) == "None" else "_t.Int | None"
                received = ", ".join(self.read(each.type) for each in parameters)
                received = received.replace("int | None", "_Any")  # the user's own data
                return f"{passed} | _Callable[[{received}], {returned}]"
            case Pointer() if "stream" in roles:
                return f"{passed} | _t.Stream"
            case Pointer() if "kernel_parameters" in roles:
                return f"{passed} | _t.KernelArguments"
            case Pointer(Named(const=True)) if self._target(type_) == "char":
                return "_t.Text"
            case Pointer() if self._target(type_) in ("void", "char"):
                return f"{passed} | _t.Buffer"
            case Pointer(Pointer(Named("char" | "unsigned char", const=True))):
                return "_t.Strings"
            case Pointer(target) if self.points_to_data(type_) and "device" not in roles:
                items = "ConstItems" if getattr(target, "const", False) else "Items"
                is_address = "device_elements" in roles or self._target(target) == "void"
                return f"{passed} | _t.{items}[{'_Any' if is_address else self.passed(target)}]"
        return passed

    def points_to_data(self, type_: Type) -> bool:
        """False of a handle."""
        return isinstance(type_, Pointer) and self._declarations.get(self._target(type_)) != Record(
            None
        )

    def output(self, type_: Type, roles: Container[str]) -> str | None:
        """What plain `OUT` gives. Empty if only `OUT(T)` will do, and None if neither."""
        if not isinstance(type_, Pointer) or not self.points_to_data(type_):
            return None
        refusals = ("device", "retained", "kernel_parameters", "status", "stream")
        if getattr(type_.target, "const", False) or any(role in roles for role in refusals):
            return None
        if self._target(type_) in ("void", "char", "wchar_t"):
            return ""
        match self._resolve(type_.target):
            case Pointer(Named("char", const=True)):
                return "str | None"
            case Pointer() if not self.ctype(type_.target).startswith("_t.Handle"):
                return "int"
            case Array():
                return "_Any"
        return self.read(type_.target)
