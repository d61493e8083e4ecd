"""Makes a record that C declares once one Python class, whichever module a program takes it from.

Records are all that needs it: ctypes has one class for each scalar, and for each pointer, array
or callback type that is made of the same parts.
"""

from __future__ import annotations

from collections.abc import Mapping

from gpuctypes._tables import plain

from .merge import Merged
from .model import Record


def borrow(merged: Merged, lenders: Mapping[str, Merged]) -> None:
    """One that follows the lender's library is not shared: ours may be of another release."""
    for entry, record in merged.declarations.items():
        name = plain(entry)
        for lender, theirs in lenders.items():
            lent = theirs.declarations.get(name)
            if name not in theirs.variants and _stands_for(lent, record):
                merged.borrowed[entry] = theirs.borrowed.get(name, lender)
                break


def _stands_for(lent: object, own: object) -> bool:
    if not (isinstance(lent, Record) and isinstance(own, Record)):
        return False
    return own.fields is None or (own.size, own.alignment) == (lent.size, lent.alignment)
