"""What another library holds of ours: memory that it views through DLPack, or uses in its graph.

The borrower says that it is done by calling a C function with a pointer. No Python code may run
there: it could be on a driver's thread, in the middle of an exception, or after Python has shut
down. So the function is C's `time`, which overwrites the eight bytes that it is pointed to, and
we look for that change at every wait and every full garbage collection.
"""

from __future__ import annotations

import ctypes
import sys
from typing import Callable

from .._backends.untyped import as_address

if sys.platform == "win32":
    RETURN_FUNCTION = as_address(ctypes.CDLL("ucrtbase")["_time64"])
else:
    RETURN_FUNCTION = as_address(ctypes.CDLL(None)["time"])


class Loan:
    """Keeps `objects` alive until `RETURN_FUNCTION` is called with the address of `flag`."""

    __slots__ = ("flag", "is_abandoned", "objects", "untouched")

    def __init__(self, flag: ctypes.c_uint64, objects: dict[int, object]) -> None:
        self.flag, self.untouched = flag, flag.value
        self.objects = objects
        # Where there may be no borrower at all: tells whether it is now certain that there is none.
        self.is_abandoned: Callable[[], bool] | None = None
        loans[self] = None


loans: dict[Loan, None] = {}
# A borrower may write to a flag while Python shuts down, so open loans must outlive it.
ctypes.PYFUNCTYPE(None, ctypes.py_object)(("Py_IncRef", ctypes.pythonapi))(loans)


def end_returned_loans() -> None:
    for loan in list(loans):
        if loan.flag.value != loan.untouched or (
            (is_abandoned := loan.is_abandoned) and is_abandoned()
        ):
            loans.pop(loan, None)
            loan.is_abandoned = None
            loan.objects.clear()
