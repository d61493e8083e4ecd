"""Works out what each parameter and field is for, from its type and the description's patterns.

gpuctypes/_checked/parameters.py lists the roles, and says what `checked` makes of each.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from gpuctypes._tables import plain

from .compare import RESERVED_FIELD, shape
from .description import SHARED, Length, Module, matches
from .model import (
    Array,
    Declarations,
    Function,
    GeneratorError,
    Named,
    Parameter,
    Pointer,
    Record,
    Signature,
    Type,
    Typedef,
    underlying,
)

Roles = dict[str, dict[str, list[str]]]  # by function or record, then by parameter or field

_LARGEST_NUMBER = 16  # bytes, as of a complex number. A larger record describes something
_PATTERNS = (
    "on_device",
    "on_either",
    "on_host",
    "retained",
    "lengths",
    "binary",
    "kernel_parameters",
    "null_answers",
)


class RoleFinder:
    def __init__(self, module: Module, scope: Declarations) -> None:
        self._module, self._scope = module, scope
        self._used: set[tuple[str, str]] = set()
        self._streams = {shape(Named(name), scope) for name in module.stream_types}

    def find(self) -> tuple[Roles, Roles]:
        """Those of the functions, and those of the records."""
        functions: Roles = {}
        records: Roles = {}
        for entry, declaration in sorted(self._scope.items()):
            name = plain(entry)
            match declaration:
                case Function(signature):
                    roles = {p.name: [*self._of(name, p, signature)] for p in signature.parameters}
                    roles["return"] = ["null_fails"] * self._fails_with_null(name, signature)
                    functions[entry] = {part: some for part, some in roles.items() if some}
                case Record(fields) if fields:
                    roles = {f.name: [*self._of_field(name, f.name, f.type)] for f in fields}
                    records[entry] = {part: some for part, some in roles.items() if some}
        self._require_every_pattern_used()
        return {k: v for k, v in functions.items() if v}, {k: v for k, v in records.items() if v}

    def _says(self, field: str, *subjects: str) -> bool:
        patterns = getattr(self._module, field)
        found = {(field, p) for p in patterns for subject in subjects if matches(subject, [p])}
        self._used |= found
        return bool(found)

    def _require_every_pattern_used(self) -> None:
        for field in _PATTERNS:
            for pattern in getattr(self._module, field):
                if (field, pattern) not in self._used and not pattern.startswith(SHARED):
                    raise GeneratorError(
                        f"{self._module.file}: {pattern!r} in `{field}` matches nothing that it "
                        "could apply to. Correct or remove it"
                    )

    def _of_field(self, record: str, field: str, type_: Type) -> Iterator[str]:
        place = f"{record}.{field}"
        match underlying(type_, self._scope):
            case Array(element) if shape(element, self._scope) == "char":
                if RESERVED_FIELD.fullmatch(field) or self._says("binary", place):
                    yield "binary"
            case Pointer() if self._is_table(type_, place):
                yield "kernel_parameters"

    def _is_table(self, type_: Type, place: str) -> bool:
        return shape(type_, self._scope) == "void**" and self._says("kernel_parameters", place)

    def _of(self, function: str, parameter: Parameter, signature: Signature) -> Iterator[str]:
        module, scope, place = self._module, self._scope, f"{function}.{parameter.name}"
        type_ = underlying(parameter.type, scope)
        if isinstance(type_, Signature):
            yield module.callbacks[place].value
        elif self._is_address(parameter.type):
            yield "device"
        elif not isinstance(type_, Pointer):
            return
        elif any(parameter.name == status.parameter for status in module.statuses):
            yield "status"
        elif shape(type_, scope) in self._streams:
            yield "stream"
        elif self._is_table(type_, place):
            yield "kernel_parameters"
        elif isinstance(parameter.type, Pointer):  # and so no handle
            yield from self._of_data(place, parameter, type_.target, signature)

    def _of_data(
        self, place: str, parameter: Parameter, target: Type, signature: Signature
    ) -> Iterator[str]:
        if self._is_address(target):
            yield "device_elements"
        is_on_host = self._says("on_host", place, shape(Pointer(target), self._scope))
        if self._may_be_on_a_device(target) and not is_on_host:
            if self._says("on_either", place):
                yield "either"
            elif self._says("on_device", place):
                yield "device"
                return
        others = [each for each in signature.parameters if each.name != parameter.name]
        if self._says("retained", place):
            flags = [each.name for each in others if matches(each.name, self._module.blocking)]
            yield ":".join(["retained", *flags[:1]])
        if shape(target, self._scope) in ("char", "void") and self._says("binary", place):
            yield "binary"
        if roles := self._length_roles(place, others):
            yield from roles
        elif parameter.length and target != Named("char", const=True):  # a string may be shorter
            yield f"length:{parameter.length}"

    def _length_roles(self, place: str, others: list[Parameter]) -> list[str]:
        for pattern, given in self._module.lengths.items():
            if not re.fullmatch(pattern, place):
                continue
            length = given if isinstance(given, Length) else Length((str(given),))
            counts = [each.name for each in others if self._counts(each)]
            names = [
                factor
                if factor.isdigit()
                else next((n for n in counts if matches(n, [factor])), "")
                for factor in length.factors
            ]
            if all(names):
                self._used.add(("lengths", pattern))
                unit = [f"unit:{length.unit_bits}"] * bool(length.unit_bits)
                return [":".join(["length", *names]), *unit]
        return []

    def _counts(self, parameter: Parameter) -> bool:
        """Whether it is an integer, or points to one."""
        spelt = shape(parameter.type, self._scope, signs=False)
        return bool(re.fullmatch(r"(integer\d|(unsigned )?long)\*?", spelt))

    def _typedefs(self, type_: Type) -> Iterator[str]:
        while isinstance(type_, Named):
            yield plain(type_.name)
            if not isinstance(declared := self._scope.get(type_.name), Typedef):
                return
            type_ = declared.type

    def _is_address(self, type_: Type) -> bool:
        return not set(self._module.address_types).isdisjoint(self._typedefs(type_))

    def _may_be_on_a_device(self, type_: Type) -> bool:
        """True of numbers and pointers to them, and false of handles, enums and text."""
        if any(f"{name}__enumvalues" in self._scope for name in self._typedefs(type_)):
            return False
        match underlying(type_, self._scope):
            case Pointer(target):
                return isinstance(type_, Pointer) and self._may_be_on_a_device(target)
            case Named(name) if isinstance(record := self._scope.get(name), Record):
                is_half = name.removeprefix("struct_") in self._module.opaque
                return is_half or (record.fields is not None and record.size <= _LARGEST_NUMBER)
            case Named(name):
                return name != "char"
        return False

    def _fails_with_null(self, function: str, signature: Signature) -> bool:
        has_status = any(
            each.name == status.parameter
            for each in signature.parameters
            for status in self._module.statuses
        )
        result = shape(signature.result, self._scope)
        is_pointer = result.endswith("*") and result != "char*"
        return is_pointer and not has_status and not self._says("null_answers", function)
