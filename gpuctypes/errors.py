"""The exceptions of gpuctypes."""


class Error(RuntimeError):
    """A GPU library reported a failure, or a device cannot do what was asked.

    For a call that failed, `function` is its name, `code` is the status, and `name` is that
    status's name. `text` is what the vendor says of it, and `hint` is our advice for the well-known
    traps. For any other failure, the code is None and the rest are empty.

    To test your own error handling, make one: `Error(function="cuMemAlloc", code=2)`.
    """

    def __init__(
        self,
        message: str = "",
        *,
        function: str = "",
        code: "int | None" = None,
        name: str = "",
        text: str = "",
        hint: str = "",
    ) -> None:
        self.function, self.code, self.name, self.text, self.hint = function, code, name, text, hint
        if not message and (function or name or code is not None):
            status = f"{name or 'status'} ({code})" if code is not None else name
            message = f"{function or 'A call'} failed" + (status and f" with {status}")
            # Some libraries' texts begin with the status's name.
            message += text[len(name) :] if name and text.startswith(name) else text and f": {text}"
            message += hint and f"\n{hint}"
        super().__init__(message)


class CompileError(Error):
    """A kernel's source did not compile. `log` is what the compiler said."""

    def __init__(self, message: str = "", *, log: str = "", **facts: "str | int | None") -> None:
        super().__init__(message, **facts)  # type: ignore[arg-type]
        self.log = log


class UnavailableError(AttributeError):
    """The library is absent, or lacks this name. It is an AttributeError, so `hasattr` works."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.name = None  # keeps Python from suggesting a misspelling
