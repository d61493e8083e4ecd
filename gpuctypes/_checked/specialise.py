"""Gives a checked function that is called often a body that is written for its signature.

The body passes the plainest values as they are, and hands all others to the parameter's `convert`.
It refuses nothing by itself: whatever does not convert goes to the general call, which says why.
"""

import ctypes
from types import FunctionType

from . import parameters as kinds
from .lengths import LengthCheck, referenced_address
from .out import OUT, Out, read_address, read_characters, read_itself, read_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    # For each argument, its `OUT`'s type, None for a plain `OUT`, or False for any other value.
    Outs = tuple[Any, ...]

# Compiling a body takes about as long as this many general calls, and most functions see fewer.
CALLS_BEFORE_SPECIALISING = 50
_MOST_BRANCHES = 4  # one for each way of placing `OUT`s


def _first_body(*values: "Any") -> "Any":
    return general(values)  # type: ignore[name-defined]  # noqa: F821


# A shortcut is a test of the argument `a`, and what to pass in its place, if anything.
# With no `argtypes`, ctypes passes an int as C's int, None as NULL, and bytes as their address.
NULL = ("{a} is None", "")
EXACT = ("type({a}) is {a}_type", "")
BYTES = ("type({a}) is bytes", "")
ADDRESS = (f"type({{a}}) is int and {kinds.FIRST_ADDRESS} <= {{a}} < 1 << 64", "address({a})")
SPECIAL_STREAM = (
    f"type({{a}}) is int and 0 <= {{a}} <= {kinds.LAST_SPECIAL_STREAM}",
    "address({a})",
)
TEXT = ("type({a}) is str and chr(0) not in {a}", "{a}.encode()")
GPU_ARRAY = (
    "type({a}) is {a}_parameter.array_type and (found := {a}_parameter.array_address({a}))",
    "address(found)",
)
# `first_byte` raises for a buffer that is empty or not in C order, and the general call takes over.
HOST_BUFFER = (
    "type({a}) is {a}_parameter.buffer_type and (view := memoryview({a})).ndim"
    " and not view.readonly and 'O' not in view.format",
    "byref(first_byte(view))",
)
VARIABLE = ("type({a}) is {a}_target", "byref({a})")
REFERENCE = ("type({a}) is ByReference and type({a}._obj) is {a}_target", "")
ARRAY = ("isinstance({a}, Array) and {a}._type_ is {a}_target", "")
ANY_ARRAY = ("isinstance({a}, Array)", "")
ANY_REFERENCE = ("type({a}) is ByReference", "")
NUMBER_VARIABLE = ("type({a}) in NUMBER_TYPES", "byref({a})")
# The bytes at the argument, where `sizeof` does not give them.
_AFTER_REFERENCE = "addressof({a}._obj) + sizeof({a}._obj) - referenced_address({a})"
_ROOM = {
    BYTES[0]: "len({a})",
    HOST_BUFFER[0]: "view.nbytes",
    REFERENCE[0]: _AFTER_REFERENCE,
    ANY_REFERENCE[0]: _AFTER_REFERENCE,
}
_READS = {
    read_value: "{}.value",
    read_itself: "{}",
    read_characters: "{}.value.decode('utf-8', 'replace')",
}


def shortcuts(parameter: kinds.Parameter, check: "LengthCheck | None") -> "list[tuple[str, str]]":
    if isinstance(parameter, kinds.Integer):
        highest, size = parameter.bounds[1], ctypes.sizeof(parameter.argtype)
        # 64 bits travel as a pointer does, and ctypes makes one of those in half the time.
        replacement = {4: "", 8: "address({a})"}.get(size, "{a}_type.from_param({a})")
        # For the values that fit with or without a sign. A shift is the quickest test of that.
        bits = min(highest.bit_length(), 8 * size - 1)
        number = (f"type({{a}}) is int and not {{a}} >> {bits}", replacement)
        return [number, EXACT] + [GPU_ARRAY] * parameter.on_device
    if isinstance(parameter, kinds.Real):
        test = f"type({{a}}) is float and abs({{a}}) <= {kinds.LARGEST_FLOAT}"
        return [(test, "{a}_type.from_param({a})"), EXACT]
    if isinstance(parameter, kinds.Stream):
        return [EXACT, NULL, ADDRESS, SPECIAL_STREAM]
    if isinstance(parameter, (kinds.Handle, kinds.KernelParameters)):
        return [EXACT, NULL]
    if not isinstance(parameter, kinds.Pointer):
        return [EXACT]
    is_void = isinstance(parameter, kinds.VoidPointer)
    addresses = [ADDRESS] * (is_void or parameter.on_device) + [NULL, EXACT]
    addresses += [GPU_ARRAY] * parameter.on_device
    if isinstance(parameter, kinds.TypedPointer):
        is_ambiguous = parameter.on_device and parameter.argtype._type_ in kinds.ADDRESS_VARIABLES
        memory = [VARIABLE] * (not is_ambiguous) + [ARRAY]
        references = [REFERENCE]
    else:
        memory = [BYTES] * (parameter.is_const and "device" not in parameter.roles)
        memory += [ANY_ARRAY] * (is_void or not parameter.is_const) + [HOST_BUFFER] * is_void
        references = [ANY_REFERENCE, NUMBER_VARIABLE] if is_void else [TEXT] * parameter.is_const
    if not check:
        return memory[:1] + addresses + memory[1:] + references
    measured = [each for each in memory + references if each is not TEXT]
    return addresses + [
        (f"{test} and {check.source(_ROOM.get(test, 'sizeof({a})'))}", passed)
        for test, passed in measured
    ]


class Specialiser:
    """`function` does what `checked.call` does, and becomes quicker with use."""

    def __init__(self, checked: "Any") -> None:
        self._checked = checked
        self._branches: list[Outs] = []
        self._calls = 0
        is_plain = not (checked.callbacks or checked.fails_with_null)
        is_plain = is_plain and not (checked.status and checked.status.counts)
        general = self._count if is_plain else checked.call
        self._names: dict[str, Any] = {"__name__": __package__, "general": general}
        self._names["__builtins__"] = _first_body.__globals__["__builtins__"]
        self.function: Any = FunctionType(_first_body.__code__, self._names)

    def _count(self, values: "Sequence[Any]") -> "Any":
        result = self._checked.call(values)
        self._calls += 1
        if self._calls >= CALLS_BEFORE_SPECIALISING:
            self._calls = 0
            self._specialise(values)
        return result

    def _specialise(self, values: "Sequence[Any]") -> None:
        checked = self._checked
        outs = [value.ctype if type(value) is Out else False for value in values]
        outs += [False] * (len(checked.parameters) - len(outs))
        # These need a look at another argument.
        if any(
            out is not False and (each.roles.get("retained") or "status" in each.roles)
            for out, each in zip(outs, checked.parameters)
        ):
            return
        branches = self._branches
        if tuple(outs) in branches or len(branches) >= _MOST_BRANCHES:
            return
        # The branch without `OUT` takes whatever the others do not, so it comes last.
        branches = sorted([*branches, tuple(outs)], key=lambda outs: outs.count(False))
        self._names.update(_names(checked))
        namespace: dict[str, Any] = {}
        source = "\n".join(self._source(branches))
        exec(compile(source, f"<checked {checked.name}>", "exec"), self._names, namespace)
        # In place, because callers hold on to the function.
        self.function.__code__, self._branches = namespace["function"].__code__, branches

    def _source(self, branches: "list[Outs]") -> "Iterator[str]":
        checked = self._checked
        arguments = [f"a{position}" for position in range(len(checked.parameters))]
        yield "def function(*values):"
        if checked.has_errcode:
            yield f" if len(values) == {len(arguments) - 1}: values += (None,)"
        yield f" if len(values) != {len(arguments)}: return general(values)"
        yield f" [{', '.join(arguments)}] = values"
        for number, outs in enumerate(branches):
            tests: list[str] = []
            conversions: list[str] = []
            results = ["result"] * checked.result_precedes_outputs
            for position, out in enumerate(outs):
                if out is False:
                    conversions += self._conversion(position)
                    continue
                a, variable = f"a{position}", f"out{position}"
                output = checked.parameters[position].output(Out(out))
                # Named by the type, so that a body that is still running keeps its own.
                new, read, ctype = (f"{a}_{part}_{id(out)}" for part in ("new", "read", "ctype"))
                self._names.update({new: output.new, read: output.read, ctype: out})
                tests += [f"type({a}) is Out and {a}.ctype is {ctype}" if out else f"{a} is OUT"]
                conversions += [f"{variable} = {new}(); {a} = byref({variable})"]
                if check := checked.length_checks.get(position):
                    fits = check.source(str(ctypes.sizeof(output.new())))
                    conversions.append(f"if not ({fits}): {a}_check({a}, values)")
                if output.read is read_address and output.new is ctypes.c_void_p:
                    results.append(f"{variable}.value or 0")
                else:
                    results.append(_READS.get(output.read, read + "({})").format(variable))
            yield f" {'elif' if number else 'if'} {' and '.join(tests) or 'True'}:"
            yield from ["  try:", *(f"   {line}" for line in conversions or ["pass"])]
            yield from ["  except Exception: pass", "  else:"]
            returned = ", ".join(results) if tests else "result"
            yield from (f"   {line}" for line in self._call(arguments, returned, bool(tests)))
        yield " return general(values)"

    def _conversion(self, position: int) -> "Iterator[str]":
        checked, a = self._checked, f"a{position}"
        parameter, check = checked.parameters[position], checked.length_checks.get(position)
        if "status" in parameter.roles:
            yield f"if {a} is None: errcode = c_int32()"
            yield f"else: errcode = errcode_pointer({a}_convert({a})).contents"
            yield f"{a} = byref(errcode)"
            return
        for number, (test, replacement) in enumerate(shortcuts(parameter, check)):
            action = f"{{a}} = {replacement}" if replacement else "pass"
            yield f"{'elif' if number else 'if'} {test}: {action}".format(a=a)
        yield f"else: {a} = {a}_convert({a})" + f"; {a}_check({a}, values)" * bool(check)

    def _call(self, arguments: "list[str]", returned: str, has_outs: bool) -> "Iterator[str]":
        checked = self._checked
        yield f"result = pointer({', '.join(arguments)})"
        if not checked.status:
            yield f"return {returned}"
            return
        member = checked.status.member
        code = (
            "errcode.value" if checked.has_errcode else f"result.{member}" if member else "result"
        )
        accepted = checked.accepted_with_out if has_outs else checked.accepted
        yield f"if {' or '.join(f'{code} == {each}' for each in accepted)}: return {returned}"
        yield f"raise failure({code})"


def _names(checked: "Any") -> "dict[str, Any]":
    names = {
        "Array": ctypes.Array,
        "ByReference": kinds.ByReference,
        "NUMBER_TYPES": {ctypes.c_int32, ctypes.c_uint32, ctypes.c_float, ctypes.c_double},
        "OUT": OUT,
        "Out": Out,
        "address": ctypes.c_void_p.from_param,
        "addressof": ctypes.addressof,
        "byref": ctypes.byref,
        "c_int32": ctypes.c_int32,
        "errcode_pointer": kinds.errcode_pointer,
        "failure": checked.failure,
        "first_byte": ctypes.c_char.from_buffer,
        "referenced_address": referenced_address,
        "sizeof": ctypes.sizeof,
        "pointer": checked.pointer,
    }
    for position, parameter in enumerate(checked.parameters):
        names[f"a{position}_parameter"] = parameter
        names[f"a{position}_type"] = parameter.argtype
        names[f"a{position}_target"] = getattr(parameter.argtype, "_type_", None)
        names[f"a{position}_convert"] = parameter.convert
        names[f"a{position}_check"] = checked.length_checks.get(position)
    return names
