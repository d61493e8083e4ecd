"""What a target's compiler says of every listed name. A fact is a phrase and its answer."""

from __future__ import annotations

import functools
import re
import struct
from typing import Callable, Iterator, Tuple

from support import run

from .header_sets import HEADER_SETS
from .listing import LANGUAGE, Listing, list_declarations
from .observe import set_bits, signature_facts
from .targets import HERE, compiler, scratch

Facts = Iterator[Tuple[str, str]]
# Takes a name, the words of the compiler's row, and the bytes after that row.
Reader = Callable[[str, "list[str]", memoryview], Facts]

_ROW_BYTES = 512


@functools.lru_cache(maxsize=None)
def stated_facts(set_name: str, target: str) -> dict[str, str]:
    headers, listing = HEADER_SETS[set_name], list_declarations(set_name, target)
    questions = list(_questions(listing))
    lines = [headers.source(), f'#include "{HERE / "probe.hpp"}"']
    lines += [f"LIST_RECORD({n}, {record.spelling})" for n, record in enumerate(listing.records)]
    lines += [f"ASK_{kind}({n}, {about})" for n, (kind, _, about) in enumerate(questions)]
    source = scratch() / "probe.cpp"
    source.write_text("\n".join(lines) + "\n")
    compiled = source.with_suffix(".o")
    run(*compiler(target), *LANGUAGE, *headers.flags(), "-c", source, "-o", compiled)

    data = compiled.read_bytes()
    rows = {int(row[1]): row for row in re.finditer(rb"@row (\d+)\t([^\0]*)", data)}
    facts = {}
    for number, (kind, name, _) in enumerate(questions):
        row = rows[number]
        text = re.sub(r"#(\d+)", lambda n: listing.records[int(n[1])].name, row[2].decode())
        sample = memoryview(data)[row.start() + _ROW_BYTES :]
        facts.update(_READERS[kind](name, text.split("\t"), sample))
    facts.update(_listed_facts(listing))
    return facts


def _questions(listing: Listing) -> Iterator[tuple[str, str, str]]:
    """The macro of probe.hpp, the name in the module, and the macro's arguments."""
    for number, record in enumerate(listing.records):
        if record.fields is not None:
            yield "SIZE", record.name, f"Record<{number}>"
            for field, has_bits in record.fields.items():
                kind = "BIT_FIELD" if has_bits else "FIELD"
                yield kind, f"{record.name}.{field}", f"Record<{number}>, {field}"
    yield from (("TYPE", name, spelling) for name, spelling in listing.types.items())
    yield from (("SIZE", name, name) for name in listing.aligned_types)
    yield from (("VALUE", name, expression) for name, expression in listing.values.items())
    for name, function in listing.functions.items():
        yield "FUNCTION", name, f"{name}, {function.spelling}"


def _listed_facts(listing: Listing) -> Facts:
    for name, symbol in [*((name, name) for name in listing.functions), *listing.renames.items()]:
        yield f"{name} symbol", f"{listing.functions[symbol].library}:{symbol}"
    for record in listing.records:
        if record.fields is not None:
            yield f"{record.name} other fields", "none"


def _type(name: str, words: list[str], _: memoryview) -> Facts:
    yield f"{name} type", words[0]


def _size(name: str, words: list[str], _: memoryview) -> Facts:
    yield f"{name} size", words[1]
    yield f"{name} alignment", words[2]


def _field(name: str, words: list[str], _: memoryview) -> Facts:
    yield from zip((f"{name} type", f"{name} offset", f"{name} width"), words)


def _bit_field(name: str, words: list[str], sample: memoryview) -> Facts:
    type_, size, is_signed = words
    yield f"{name} type", type_
    yield f"{name} bits", set_bits(bytes(sample[: int(size)]))
    yield f"{name} sign", "signed" if int(is_signed) else "unsigned"


def _value(name: str, words: list[str], sample: memoryview) -> Facts:
    type_, raw = words[0], bytes(sample[: int(words[1])])
    number = int.from_bytes(raw, "little", signed=type_.startswith(("int", "enum")))
    if type_.startswith("char["):
        value = repr(raw[:-1].decode())
    elif type_.startswith("float"):
        value = repr(struct.unpack({4: "<f", 8: "<d"}[len(raw)], raw)[0])
    elif type_.endswith("*") and type_ != "void*":
        value = f"({type_}){number}"
    elif type_.startswith("enum") and number < 0:
        value = f"{number} or {int.from_bytes(raw, 'little')}"
    else:
        value = str(number)
    yield f"{name} value", value


def _function(name: str, words: list[str], _: memoryview) -> Facts:
    return signature_facts(name, words[0], words[1:])


_READERS: dict[str, Reader] = {
    "TYPE": _type,
    "SIZE": _size,
    "FIELD": _field,
    "BIT_FIELD": _bit_field,
    "VALUE": _value,
    "FUNCTION": _function,
}
