"""Checks what the user asked to have compiled, and puts it in one spelling for every compiler."""

from __future__ import annotations

import codecs
import os
import re
from typing import Callable, NamedTuple, Sequence, Union

# Python 3.8 cannot subscript PathLike, and a quoted one could not be resolved in other modules.
Source = Union[str, bytes, os.PathLike]  # type: ignore[type-arg]
Options = Union[str, Sequence[Union[str, os.PathLike]]]  # type: ignore[type-arg]

# The second is the first as `open` reads it under Windows' default encoding.
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, "\xef\xbb\xbf".encode())
_SHORT_FORMS = {"--include-path": "-I", "--define-macro": "-D", "--undefine-macro": "-U"}
_QUOTED = r""""[^"]*"|'[^']*'"""
_LITERAL_OR_COMMENT = r"""'(?:\\.|[^\\])'|"[^"\\]*(?:\\.[^"\\]*)*"|/\*.*?\*/|//.*[^\\]"""
_MACRO_NAME = r"(?:[^\W\d]|\$)[\w$]*"


class Request(NamedTuple):
    source: bytes
    options: tuple[str, ...]  # a folder or a macro is joined to its -I, -D or -U, with no quotes
    names: tuple[str, ...]  # C++ expressions: the template instances to make
    path: str  # of the source's file, or "" if it was given as text

    @property
    def include_folders(self) -> list[str]:
        return [option[2:] for option in self.options if option.startswith("-I")]

    @property
    def may_include(self) -> bool:
        """False if no header can be read, which spares a simple kernel the search for them."""
        texts = [self.source.replace(b"\\\n", b""), *map(os.fsencode, self.options)]
        return any(b"include" in text for text in texts)

    @property
    def source_folder(self) -> list[str]:
        """The folder of the source's file, as a list that is empty if there is no file."""
        return [os.path.dirname(self.path)] if self.path else []

    def with_macros_in_source(self, is_moved: Callable[[str], bool]) -> Request:
        """The same request, with the -D and -U of the chosen names as lines before the source."""
        lines, options = "", []
        for option in self.options:
            macro = re.fullmatch(rf"-([DU])(({_MACRO_NAME})[^=]*)(?:=(.*))?", option)
            if not macro or not is_moved(macro[3]):
                options.append(option)
                continue
            lines += f"#undef {macro[3]}\n"
            if macro[1] == "D":
                lines += f"#define {macro[2]} {1 if macro[4] is None else macro[4]}\n"
        prelude = os.fsencode(f"{lines}#line 1\n") if lines else b""
        return self._replace(source=prelude + self.source, options=tuple(options))


def make_request(source: Source, options: Options, names: Sequence[str] = ()) -> Request:
    if not isinstance(names, (list, tuple)) or not all(isinstance(name, str) for name in names):
        raise TypeError(f"names must be a list of strings, not {names!r}")
    if not all(name.strip("& \t\n") and "\0" not in name for name in names):
        raise ValueError(f"each of names must be a C++ name such as 'sum<float>', not {names!r}")
    flags, path = _clean_options(options), ""
    if isinstance(source, os.PathLike):
        path = os.fsdecode(source)
        if not os.path.isabs(path):  # abspath would get "link/.." wrong
            path = os.path.join(os.getcwd(), path)
        # Without #line, hiprtc and OpenCL would name a temporary copy in their messages.
        escaped = path.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        with open(path, "rb") as file:
            text = b'#line 1 "%s"\n' % os.fsencode(escaped) + _clean_source(file.read())
    elif isinstance(source, str) and "\n" not in source and os.path.isfile(source):
        raise TypeError(f"a str is the source's text: for the file, pass Path({source!r})")
    else:
        text = _clean_source(source)
    return Request(text, flags, tuple(dict.fromkeys(names)), path)


def _clean_source(source: str | bytes) -> bytes:
    """Removes only what editors add and compilers trip on."""
    if not isinstance(source, (str, bytes, bytearray)):
        raise TypeError(
            f"the source must be its text, as str or bytes, or a Path, not {type(source).__name__}"
        )
    data = source.encode("utf-8", "surrogateescape") if isinstance(source, str) else bytes(source)
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        data = data.decode("utf-32").encode()
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16").encode()
    data = data.rstrip(b"\0\x1a").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    # Files that were joined have marks in the middle. A mark after a quote may be in a literal.
    for mark in filter(data.__contains__, _BYTE_ORDER_MARKS):
        lines = (line.partition(b'"') for line in data.split(b"\n"))
        data = b"\n".join(code.replace(mark, b"") + quote + rest for code, quote, rest in lines)
    if b"\0" in data:
        raise ValueError("the source has a NUL character: is it a binary, or UTF-16 with no mark?")
    return data + b"\n"


def _clean_options(options: Options) -> tuple[str, ...]:
    if isinstance(options, str):
        options = [_unquoted_word(word) for word in re.finditer(_WORD, options)]
    if not isinstance(options, (list, tuple)) or not all(
        isinstance(option, (str, os.PathLike)) for option in options
    ):
        raise TypeError(f"options must be a list of strings, not {options!r}")
    if any("\0" in os.fsdecode(option) for option in options):
        raise ValueError(f"an option has a NUL character: {options!r}")
    # Compilers disagree on a macro that is set twice, so only its last -D or -U is passed on.
    macros, others, remaining = {}, [], iter(options)
    for item in map(os.fsdecode, remaining):
        match = re.fullmatch(rf"(?s)\s*(-[IDU]|{'|'.join(_SHORT_FORMS)})=?\s*(.*)", item)
        if not match:
            others.append(item.strip())
            if others[-1] in ("-Xclang", "-mllvm"):  # the next item is another tool's option
                others.append(os.fsdecode(next(remaining, "")))
            continue
        flag, value = _SHORT_FORMS.get(match[1], match[1]), match[2] or next(remaining, "")
        if not value or (not match[2] and isinstance(value, str) and value.startswith("-")):
            raise ValueError(f"the option {item.strip()} needs a value")
        if flag == "-I":
            others.append(flag + _folder(os.fsdecode(value)))
        else:
            name, macro = _macro(flag, os.fsdecode(value))
            macros[name] = flag + macro
    return (*macros.values(), *filter(None, others))


# A word of a single string of options: one whose whole value is in quotes, or any other.
# An apostrophe inside a word is only a letter, as in a folder's name.
_WORD = rf"""(?P<head>-[ID]|[^\s"'=]*=|)(?P<quoted>{_QUOTED})(?!\S)|(?:[^\s"]+|"[^"]*"?)+"""


def _unquoted_word(word: re.Match[str]) -> str:
    """Unlike a shell, keeps backslashes (Windows' paths) and the quotes of -DNAME="text"."""
    head, quoted = word["head"], word["quoted"]
    if quoted:
        groups_words = quoted != "' '" and (not head or re.search(r"\s", quoted))
        return head + quoted[1:-1] if groups_words else word[0]
    if word[0].count('"') % 2 or re.fullmatch(r"(-[ID]|[^'=]*=|)'[^']*", word[0]):
        raise ValueError(f"the option {word[0]} has a quote that is not closed")
    return word[0]


def _unquoted(value: str) -> str:
    value = value.strip()
    return value[1:-1] if re.fullmatch(_QUOTED, value) else value


def _folder(value: str) -> str:
    if os.path.isdir(value):  # so any spaces and quotes are part of its name
        return value if value == value.strip() else os.path.join(".", value, "")  # NVRTC strips
    if (folder := _unquoted(value)).startswith(("'", '"')) and not os.path.isdir(folder):
        raise ValueError(f"the option -I{value} has a quote that is not closed")
    if not folder:
        raise ValueError("the option -I needs a value")
    return folder


def _macro(flag: str, value: str) -> tuple[str, str]:
    """The macro's name, and its definition on one line."""
    macro = re.sub(r"\\?(\r\n?|\n)", " ", _unquoted(value))
    definition = r"(?:\([^()]*\))?(?:=.*)?" if flag == "-D" else ""
    if not (match := re.fullmatch(rf"({_MACRO_NAME}){definition}", macro)):
        form = "-DNAME or -DNAME=value" if flag == "-D" else "-UNAME"
        raise ValueError(f"{flag + value!r} is not {form}. Each item of a list is one option")
    if re.search(r'"|/\*|\\$', re.sub(_LITERAL_OR_COMMENT, "", macro)):  # it would run on
        raise ValueError(f"the option {flag}{value} has a quote or comment that is not closed")
    return match[1], macro
