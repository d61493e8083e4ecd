"""One checked function: converts its arguments, calls the library, and judges the status."""

import ctypes

from .. import _speedups
from .._loading.library import function_at
from .._tables import plain, split_member
from ..errors import Error
from .lengths import LengthCheck
from .out import Out
from .parameters import Integer, errcode_pointer, make_parameter
from .specialise import Specialiser
from .statuses import status_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Container, Sequence

    from .._tables.bindings import Bindings
    from .callbacks import Call


class CheckedFunction:
    def __init__(self, module: "Any", bindings: "Bindings", entry: str) -> None:
        self._module, self._bindings, self._entry = module, bindings, entry
        # A pointer of our own, which a user's changes to the raw one do not reach.
        self.pointer = bindings.typed(bindings.untyped_function(entry), entry)
        self.name, self._prototype = self.pointer.__name__, self.pointer.__doc__
        argtypes, self.pointer.argtypes = self.pointer.argtypes, None
        result, *members = bindings.row(entry)
        declared = [split_member(member) for member in members]
        self._names = [name for _, name in declared]
        roles: dict[str, dict[str, str]] = {}
        for role, name in map(split_member, bindings.roles.get(entry) or ()):
            kind, _, detail = role.partition(":")
            roles.setdefault(name, {})[kind] = detail
        self.parameters = [
            make_parameter(bindings, spelling, argtype, roles.get(name, {}))
            for (spelling, name), argtype in zip(declared, argtypes)
        ]
        self.length_checks: dict[int, LengthCheck] = {}
        self.callbacks: dict[int, Any] = {}
        for position, parameter in enumerate(self.parameters) if roles else ():
            if length := parameter.roles.get("length"):
                check = LengthCheck(parameter, length, self._names, self.parameters)
                self.length_checks[position] = check
            elif not parameter.roles.keys().isdisjoint(("call", "once", "forever")):
                from .callbacks import Callback

                self.callbacks[position] = Callback(module, self.name, parameter)
        self.has_errcode = bool(members) and "status" in self.parameters[-1].roles
        self._read_status_type(declared[-1][0].rstrip("*") if self.has_errcode else result)
        self.fails_with_null = "null_fails" in roles.get("return", ())

        self.function: Any = Specialiser(self).function
        self.function.__qualname__ = self.name  # for Python's own message about keywords
        if _speedups.helper:
            from .speedups import with_helper

            self.function = with_helper(self, self.function)
        self.function.__name__ = self.function.__qualname__ = self.name
        self.function.__doc__ = self._prototype
        vars(self.function).update(argtypes=argtypes, restype=self.pointer.restype)

    def _read_status_type(self, spelling: str) -> None:
        self._status_name = plain(spelling)
        self.status = status = self._bindings.tables.statuses.get(self._status_name)
        # The statuses that are no failure: without `OUT`, and with.
        self.accepted: Container[int] = ()
        self.accepted_with_out: Container[int] = ()
        if status and status.counts:
            self.accepted = self.accepted_with_out = range(2**63 - 1)
            address, restype = (
                ctypes.cast(self.pointer, ctypes.c_void_p).value,
                self.pointer.restype,
            )
            self.pointer = function_at(address or 0, use_errno=True)
            self.pointer.restype = restype
        elif status:
            self.accepted = (*status.successes, *status.answers.get(self.name, ()))
            self.accepted_with_out = status.successes[:1]
        is_status = status and not status.counts and not self.has_errcode
        self.result_precedes_outputs = self.pointer.restype is not None and not is_status

    def call(self, values: "Sequence[Any]") -> "Any":
        if self.has_errcode and len(values) == len(self.parameters) - 1:
            values = (*values, None)
        if len(values) != len(self.parameters):
            raise self._wrong_count(len(values))
        call = next(iter(self.callbacks.values())).new_call() if self.callbacks else None
        try:
            arguments, outputs = self._convert(values, call)
            if self.has_errcode:
                errcode = arguments[-1] = errcode_pointer(arguments[-1])
            if self.status and self.status.counts:
                ctypes.set_errno(0)  # or an earlier call's would pass for this one's
            result = self.pointer(*arguments)
            if call and call.raised:
                raise call.raised.pop()
            if self.status:
                code = errcode[0] if self.has_errcode else result
                code = getattr(code, self.status.member) if self.status.member else code
                if code not in (self.accepted_with_out if outputs else self.accepted):
                    raise self.failure(code)
            elif self.fails_with_null and not result:
                raise Error(f"{self.name} failed: it returned NULL", function=self.name)
        except Exception:
            for undo in call.on_failure if call else ():
                undo()
            raise
        if not outputs:
            return result
        results = [result] * self.result_precedes_outputs
        results += [read(variable) for read, variable in outputs]
        return results[0] if len(results) == 1 else tuple(results)

    def _convert(
        self, values: "Sequence[Any]", call: "Call | None"
    ) -> "tuple[list[Any], list[tuple[Any, Any]]]":
        arguments: list[Any] = []
        outputs = []
        position = 0
        try:
            for position, (parameter, value) in enumerate(zip(self.parameters, values)):
                if type(value) is Out:
                    output = parameter.output(value)
                    outputs.append((output.read, variable := output.new()))
                    arguments.append(ctypes.byref(variable))
                elif call and position in self.callbacks:
                    arguments.append(self.callbacks[position].convert(value, call, arguments))
                else:
                    arguments.append(parameter.convert(value))
            for position, check in self.length_checks.items():
                check(arguments[position], values)
            for position, value in enumerate(values) if outputs else ():
                if type(value) is Out:
                    self._require_blocking(self.parameters[position].roles.get("retained"), values)
        except (TypeError, ValueError, OverflowError) as error:
            kind = ValueError if isinstance(error, ValueError) else type(error)
            place = f"{self.name}, argument {position + 1} ({self._names[position]})"
            prototype = f"\n  {self._prototype}" if kind is TypeError else ""
            raise kind(f"{place}: {error}{prototype}") from None
        return arguments, outputs

    def _require_blocking(self, flag: "str | None", values: "Sequence[Any]") -> None:
        if flag:
            position = self._names.index(flag)
            parameter = self.parameters[position]
            if isinstance(parameter, Integer) and not parameter.number(values[position]):
                raise TypeError(
                    "the library fills this memory after it returns, when OUT has been read: "
                    f"set {flag}, or pass a buffer and keep it alive"
                )

    def _wrong_count(self, count: int) -> TypeError:
        bindings, most = self._bindings, len(self.parameters)
        counts = f"{most - 1} or {most}" if self.has_errcode else most
        message = f"{self.name} takes {counts} arguments, not {count}: {self._prototype}"
        for form in bindings.older_forms.get(self._entry) or ():
            if len(bindings.row(form)) - 1 == count:
                return TypeError(f"{message}\nThe older form that takes {count} is {form}.")
        return TypeError(message)

    def failure(self, code: int) -> Error:
        return status_error(self._module, self._status_name, self.name, code)
