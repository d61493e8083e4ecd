"""What each kind of parameter takes, and what it refuses because that would corrupt memory.

`convert` gives what ctypes passes to a function that has no `argtypes`. Every rule is here, so that
a function accepts the same at each call. specialise.py only skips `convert` for plain values.

A parameter's *roles* are what its type does not tell. They come from the module's description:

    device, either        it points to the device's memory, or to that or the host's
    device_elements       it points to device addresses
    retained[:FLAG]       the library uses the memory after it returns, unless FLAG is true
    length:NAME[:NAME]    the product of these parameters, or a number, counts its elements
    unit:BITS             that length counts things of this size, and not elements
    binary                it is a `char*` or `void*` for bytes that are no text
    kernel_parameters     it is a table of pointers to a kernel's arguments
    stream                it is a stream's handle
    status                the function puts its status there
    null_fails            (of `return`) a NULL result is a failure
    call, once, forever   it is a callback, which the library may call for that long
"""

import ctypes
from _ctypes import CFuncPtr
from _operator import index

from .._loading import exclusively
from .out import CData, Out, Output, enum_reader, read_text, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Mapping

    from .._tables.bindings import Bindings
    from . import memory

else:

    class _Memory:
        """Imports memory.py on first use. That takes longer than all else in a first call."""

        def __getattr__(self, name):
            def load():
                from . import memory

                return getattr(memory, name)

            return vars(self).setdefault(name, exclusively(load))

    memory = _Memory()

ByReference: "Any" = type(ctypes.byref(ctypes.c_int()))
FIRST_ADDRESS = 4096
LAST_SPECIAL_STREAM = 2  # NULL, the legacy stream and the per-thread one
LARGEST_FLOAT = 3.4028235677973362e38  # anything larger rounds to infinity
ADDRESS_VARIABLES = (ctypes.c_void_p, ctypes.c_uint64)  # what cudaMalloc and cuMemAlloc fill
_LAST_ADDRESS = 2**64 - 1
_MOST_OUTPUTS = 16  # types of `OUT` that one parameter remembers
# These have the buffer protocol too, but stand for the address that they hold.
_POINTERS = (
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_wchar_p,
    ctypes._Pointer,
    CFuncPtr,
    ByReference,
)


def make_parameter(
    bindings: "Bindings", declared: str, argtype: "Any", roles: "Mapping[str, str]"
) -> "Parameter":
    """`declared` is the type's spelling in the tables."""
    code: Any = getattr(argtype, "_type_", None)
    kind: type[Parameter] = Parameter
    if code == "P":
        kind = VoidPointer
    elif isinstance(code, str):
        kind = Real if code in "fd" else Integer if code in "bhilqBHILQ?" else Parameter
    elif "stream" in roles:
        kind = Stream
    elif "kernel_parameters" in roles:
        kind = KernelParameters
    elif code is ctypes.c_char:
        kind = CharPointer
    elif issubclass(argtype, ctypes._Pointer):
        # A typedef of a pointer is a handle, even where the headers show what is behind it.
        is_data = "*" in declared and (
            ctypes.sizeof(code) or "device" in roles or "either" in roles
        )
        kind = TypedPointer if is_data else Handle
    return kind(bindings, declared, argtype, roles)


class Parameter:
    """One that takes what ctypes itself does, such as a struct by value."""

    element = ""  # the `element_type` that a GPU array must have here, if one is demanded
    array_type: "type | None" = None  # of the last GPU array, as the next is likely the same

    def __init__(
        self, bindings: "Bindings", declared: str, argtype: "Any", roles: "Mapping[str, str]"
    ) -> None:
        self.bindings, self.declared, self.argtype, self.roles = bindings, declared, argtype, roles
        self.on_device = "device" in roles or "either" in roles
        family = bindings.tables.libraries[0].family
        self.vendor = family.dlpack_device if family else 0

    def convert(self, value: "Any") -> "Any":
        if isinstance(value, ByReference):  # on which ctypes would crash
            raise TypeError("this one is passed by value: leave out byref")
        return self.argtype.from_param(value)

    def output(self, out: Out) -> Output:
        raise TypeError(f"{out} stands for a variable's address, and this is no pointer to one")

    def array_address(self, value: "Any") -> "int | None":
        """None if the value is no GPU memory."""
        address: int | None = memory.device_address(value, self.element, self.vendor)
        if address is not None:
            self.array_type = type(value)
        return address


class Handle(Parameter):
    def convert(self, value: "Any") -> "Any":
        if isinstance(value, int):
            raise TypeError(
                f"this takes a handle, not a number: pass None for NULL, or ctypes.cast({value}, "
                f"{self.declared})"
            )
        return self.argtype.from_param(value)


class Integer(Parameter):
    @property
    def bounds(self) -> "tuple[int, int]":
        code = self.argtype._type_
        bits = 1 if code == "?" else 8 * ctypes.sizeof(self.argtype)
        lowest = -(1 << bits - 1) if code.islower() else 0
        return lowest, lowest + (1 << bits) - 1

    def number(self, value: "Any") -> int:
        # Arrays come first, because a tensor of one element has `__index__` too.
        if "device" in self.roles and not isinstance(value, (int, CData)):
            address = self.array_address(value)
            value = value if address is None else address
        return _integer(value, *self.bounds)

    def convert(self, value: "Any") -> "Any":
        return self.argtype.from_param(self.number(value))


class Real(Parameter):
    def number(self, value: "Any") -> float:
        value = getattr(value, "_as_parameter_", value)
        if getattr(getattr(value, "dtype", None), "kind", "") == "c":  # NumPy would only warn
            raise TypeError(f"must be a real number, not {value.dtype}")
        number = value.value if isinstance(value, self.argtype) else ctypes.c_double(value).value
        if self.argtype is ctypes.c_float and LARGEST_FLOAT < abs(number) < float("inf"):
            raise OverflowError(f"{number} does not fit in a float")
        return float(number)

    def convert(self, value: "Any") -> "Any":
        return self.argtype.from_param(self.number(value))


class Stream(Handle):
    def convert(self, value: "Any") -> "Any":
        if _is_number(value) and not isinstance(value, bool):
            handle: int | None = _integer(value, 0, _LAST_ADDRESS)
            if handle and LAST_SPECIAL_STREAM < handle < FIRST_ADDRESS:
                raise TypeError(f"an int stands for a stream's handle, and {handle} is none")
        elif value is None or isinstance(value, _POINTERS):
            handle = None
        else:  # before `_as_parameter_`, which on torch's streams is a void*
            handle = memory.stream_handle(value, self.vendor)
        if handle is None:
            return self.argtype.from_param(value)
        return self.argtype.from_buffer_copy(ctypes.c_void_p(handle))  # quicker than `cast`


class KernelParameters(Parameter):
    def convert(self, value: "Any") -> "Any":
        if isinstance(value, (tuple, list)):
            return memory.parameter_table(value, self.vendor)
        if isinstance(value, int):
            raise TypeError("this takes a tuple of the kernel's arguments, or None for NULL")
        return self.argtype.from_param(value)

    def output(self, out: Out) -> Output:
        raise TypeError("the library only reads this table: pass a tuple of the kernel's arguments")


class Pointer(Parameter):
    """What the pointers to data share: where the data may be, and whether it may be an `OUT`."""

    def __init__(
        self, bindings: "Bindings", declared: str, argtype: "Any", roles: "Mapping[str, str]"
    ) -> None:
        super().__init__(bindings, declared, argtype, roles)
        spelling = bindings.types.expand(declared)
        self.pointee = spelling[: spelling.rindex("*")]
        is_plain = "*" not in self.pointee
        self.is_const = self.pointee.endswith(" const") or (
            is_plain and self.pointee.startswith("const ")
        )
        self.element = _element_type(argtype._type_) if self.on_device else ""
        self._outputs: dict[Any, Output] = {}

    def output(self, out: Out) -> Output:
        if out.ctype not in self._outputs:
            if "*" not in self.declared and "device" not in self.roles:
                return super().output(out)
            if self.is_const:
                raise TypeError(
                    f"the library only reads through a const pointer, so {out} is no use"
                )
            self.refuse_temporary(str(out))
            if len(self._outputs) >= _MOST_OUTPUTS:
                self._outputs = {}
            return self._outputs.setdefault(out.ctype, self.new_output(out))
        return self._outputs.get(out.ctype) or self.new_output(out)

    def new_output(self, out: Out) -> Output:
        raise NotImplementedError

    def refuse_temporary(self, what: str) -> None:
        """For host memory that we would make, and that lasts only for the call."""
        if "device" in self.roles:
            raise TypeError(
                f"this must be on the device, and {what} would be on the host: "
                "pass a GPU array or an address"
            )
        if self.roles.get("retained") == "":
            raise TypeError(
                f"the library uses this memory after it returns, when {what} would be gone: "
                "pass a ctypes object or a buffer, and keep it alive"
            )

    def refuse_text(self, out: Out) -> None:
        is_text = out.ctype is None or getattr(out.ctype, "_type_", None) is ctypes.c_char
        if "binary" in self.roles and is_text:
            raise TypeError("this receives binary data, not text: write OUT(c_ubyte * size)")

    def gpu_address(self, value: "Any") -> "int | None":
        """None if the value is no GPU memory. Raises if it is, and must not be."""
        if isinstance(value, (CData, bytes, bytearray, memoryview)):
            return None
        address = self.array_address(value)
        if address is not None and not self.on_device:
            raise TypeError(
                "the library uses this pointer on the host, and would crash on GPU memory. To pass "
                "the array's address as a value, put it in a c_void_p, and pass byref of that"
            )
        return address

    def refuse_host_buffer(self, value: "Any") -> None:
        if "device" in self.roles:
            raise TypeError(
                f"this must be on the device, and this {type(value).__name__} is on the host: copy "
                "it there first, as device.upload does. If the GPU can reach it, pass its address"
            )

    def refuse_address_variable(self, value: "Any", ambiguous: "Any") -> None:
        if self.on_device and type(value) is ambiguous:
            name = "c_void_p" if ambiguous is ctypes.c_void_p else "CUdeviceptr or c_size_t"
            raise TypeError(
                f"a {name} could stand for device memory or for its own eight "
                "bytes: pass its .value for the first, or byref(variable) for the second"
            )


class VoidPointer(Pointer):
    buffer_type: "type | None" = None  # of the last host buffer, as the next is likely the same

    def convert(self, value: "Any") -> "Any":
        if isinstance(value, int):
            if self.is_const and 0 < value < FIRST_ADDRESS:
                raise _not_an_address(value, ctypes.c_int)
            return ctypes.c_void_p(_integer(value, 0, _LAST_ADDRESS))
        if _is_pointer(value) or isinstance(value, ctypes.Array):
            if "length" in self.roles and _is_opaque_handle(value):
                raise TypeError(
                    "a handle stands for its address: to pass itself, use byref(handle)"
                )
            return ctypes.c_void_p.from_param(value)
        if isinstance(value, str):
            raise TypeError("a void* takes no str: encode it")
        self.refuse_address_variable(value, ctypes.c_uint64)
        if (address := self.gpu_address(value)) is not None:
            return ctypes.c_void_p(address)
        if _is_number(value) and getattr(value, "nbytes", 0) == 8:
            raise TypeError(
                f"a {type(value).__name__} could be an address or the data: "
                "pass int(value) for the first, or an array for the second"
            )
        if not isinstance(value, CData):
            self.refuse_host_buffer(value)
        # Another library's type, such as JAX's array, may be on the GPU next time.
        if type(value).__module__ in ("builtins", "array", "numpy"):
            self.buffer_type = type(value)
        return memory.host_pointer(value, writable=not self.is_const)

    def new_output(self, out: Out) -> Output:
        if out.ctype is None:
            raise TypeError("a void* has no type: name one, as in OUT(c_int) or OUT(c_ubyte * 16)")
        self.refuse_text(out)
        return Output(out.ctype)


class CharPointer(Pointer):
    def convert(self, value: "Any") -> "Any":
        if _is_pointer(value):
            return self.argtype.from_param(value)
        if isinstance(value, ctypes.Array):
            if self.is_const and ctypes.sizeof(value._type_) != 1:
                raise TypeError(f"this takes text or bytes, not {spell(type(value))}")
            return value
        if self.is_const and isinstance(value, bytes):
            return value
        if self.is_const and type(value) is str and "\0" not in value:
            return value.encode()
        self.gpu_address(value)
        return memory.text(value) if self.is_const else memory.host_pointer(value, writable=True)

    def new_output(self, out: Out) -> Output:
        element = out.ctype and issubclass(out.ctype, ctypes.Array) and out.ctype._type_
        self.refuse_text(out)
        if element not in (ctypes.c_char, ctypes.c_ubyte):
            raise TypeError(
                "a char* needs an array: write OUT(c_char * size) for text, "
                "or OUT(c_ubyte * size) for bytes"
            )
        return Output(out.ctype)


class TypedPointer(Pointer):
    _convert_element: "Any" = None

    def convert(self, value: "Any") -> "Any":
        target = self.argtype._type_
        if target in ADDRESS_VARIABLES:
            self.refuse_address_variable(value, target)
        if isinstance(value, target):
            return ctypes.byref(value)
        if self.on_device and (address := self._address(value)) is not None:
            return ctypes.c_void_p(address)
        if target in _STRINGS and (strings := self._strings(value)) is not None:
            return strings
        if isinstance(value, (list, tuple)):
            return self._sequence(value)
        if isinstance(value, (int, float)):
            is_number = issubclass(target, ctypes._SimpleCData) and target is not ctypes.c_void_p
            variable = f"{spell(target)}({value})" if is_number else f"a {spell(target)}"
            raise TypeError(
                f"this takes a pointer, not a number: pass None for NULL, or {variable}"
            )
        if isinstance(value, ctypes._SimpleCData) and not _is_pointer(value):
            raise TypeError(f"this points to a {spell(target)}, not to a {spell(type(value))}")
        if _is_pointer(value) or isinstance(value, (CData, str)):
            return self.argtype.from_param(value)
        self.gpu_address(value)
        self.refuse_host_buffer(value)
        return memory.host_pointer(value, writable=not self.is_const, element=target)

    def _address(self, value: "Any") -> "int | None":
        target = self.argtype._type_
        if isinstance(value, ADDRESS_VARIABLES):
            return value.value or 0
        if not _is_number(value):
            return self.gpu_address(value)
        # Not even 0, which as `beta` is meant as a number. None is NULL.
        if (number := index(value)) < FIRST_ADDRESS:
            raise _not_an_address(number, target)
        return _integer(number, 0, _LAST_ADDRESS)

    def _strings(self, value: "Any") -> "Any":
        """For a `const char**`. None if the value is no list of strings, or array of them."""
        if not self.pointee.startswith("const "):
            return None
        if isinstance(value, (str, bytes)):
            raise TypeError("expected a list of strings, not one string")
        if isinstance(value, (list, tuple)):
            return memory.strings(value)
        if isinstance(value, ctypes.Array) and value._type_ is ctypes.c_char_p:
            return value
        return ctypes.byref(value) if type(value) is ctypes.c_char_p else None

    def _sequence(self, values: "Any") -> "Any":
        self.refuse_temporary(f"a {type(values).__name__}'s copy")
        if isinstance(values, list) and not self.is_const:
            raise TypeError(
                "the library may write here, and a list would not show that: pass a tuple if it "
                "only reads, or else OUT(T * n) or a ctypes array"
            )
        target = self.argtype._type_
        if self._convert_element is None:
            roles = {"either": ""} if target is ctypes.c_void_p else {}
            roles = {"device": ""} if "device_elements" in self.roles else roles
            element = make_parameter(self.bindings, self.pointee, target, roles)
            self._convert_element = getattr(element, "number", element.convert)
        return memory.sequence(values, target, self._convert_element)

    def new_output(self, out: Out) -> Output:
        target = self.argtype._type_
        ctype = out.ctype or target
        is_array = issubclass(ctype, ctypes.Array) and ctype._type_ is target
        if target is ctypes.c_wchar and not is_array:
            raise TypeError("a wchar_t* needs an array: write OUT(c_wchar * size)")
        if not is_array and ctype is not target:
            raise TypeError(f"{out} does not suit it: write OUT, or OUT({spell(target)} * n)")
        name = self.pointee.replace("const ", "").partition("@")[0]
        if f"{name}__enumvalues" in self.bindings.enums or (
            self.bindings.target(f"{name}__enumvalues") in self.bindings.enums
        ):
            return Output(ctype, enum_reader(self.bindings.get(f"{name}__enumvalues")))
        is_text = (
            target is _STRINGS[0] and self.bindings.types.expand(self.pointee) == "const char*"
        )
        return Output(ctype, read_text if is_text else None)


_STRINGS = (ctypes.POINTER(ctypes.c_char), ctypes.POINTER(ctypes.c_ubyte))


def errcode_pointer(argument: "Any") -> "Any":
    """Where OpenCL will put the status: in the caller's variable if there is one."""
    pointer = argument is not None and ctypes.cast(argument, ctypes.POINTER(ctypes.c_int32))
    return pointer or ctypes.pointer(ctypes.c_int32())


def _integer(value: "Any", lowest: int, highest: int) -> int:
    if isinstance(value, ctypes._SimpleCData):
        value = value.value
    number = index(getattr(value, "_as_parameter_", value))
    if not lowest <= number <= highest:
        raise OverflowError(f"{number} does not fit: the range is {lowest} to {highest}")
    return number


def _is_pointer(value: "Any") -> bool:
    return value is None or isinstance(value, _POINTERS) or hasattr(value, "_as_parameter_")


def _is_opaque_handle(value: "Any") -> bool:
    return isinstance(value, ctypes._Pointer) and not ctypes.sizeof(value._type_)


def _is_number(value: "Any") -> bool:
    return hasattr(value, "__index__") and not hasattr(value, "__len__")


def _element_type(target: "Any") -> str:
    code = getattr(target, "_type_", None)
    if not isinstance(code, str) or code not in "fdilqILQ":
        return ""
    return f"{'float' if code in 'fd' else 'int'}{8 * ctypes.sizeof(target)}"


def _not_an_address(number: int, ctype: "Any") -> TypeError:
    return TypeError(
        f"an int stands for an address, and {number} is none: to pass the number, "
        f"give it a type, as in {ctype.__name__}({number}). For NULL, pass None"
    )
