"""Keeps compiled kernels in a folder that is private to the user. Any fault in it is only a miss.

An entry's name is a digest of the request and the compiler. Its content is a checksum, a line of
JSON and the binary. The JSON has the state of each header, which is compared at every hit. The
checksum covers the name too. Writers rename whole files into place, and so need no lock.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import stat
import sys
from contextlib import suppress

from ... import __version__
from .compiler import Compiled, Compiler
from .includes import Inputs, stamp, trace
from .request import Request
from .standard_headers import ALL_TEXT

_MOST_BYTES, _MOST_ENTRIES = 256 << 20, 4096
_FORMAT = b"gpuctypes kernel 2\n"
_CHECKSUM_BYTES = 32
_OUR_FILES = r"[0-9a-f]{64}\.kernel(\.[0-9a-f]+\.part)?"
_DEBUG_OPTION = r"-g(\d|line-tables-only)?|-G|--?(device-debug|lineinfo|generate-line-info)"
# The options known to read no file and to write none. With any other, the cache stays out of it.
_PURE_OPTION = (
    rf"-w|-O\w*|-W[-\w=+#]+|-Rpass[-\w]*=.*|{_DEBUG_OPTION}"
    r"|-(m|f)(no-)?(fast-math|unsafe-[-\w]+|finite-math-only|unroll-loops|strict-aliasing|cumode"
    r"|wavefrontsize64|gpu-flush-denormals-to-zero|gpu-approx-transcendentals|fp-contract=[-\w]+"
    r"|hip-fp32-correctly-rounded-divide-sqrt|code-object-version=\d+|slp-vectorize|vectorize)"
    r"|--?(std|arch|gpu-architecture|offload-arch|use_fast_math|ftz|fmad|prec-div|prec-sqrt|dopt"
    r"|maxrregcount|restrict|rdc|relocatable-device-code|default-device|disable-warnings|minimal"
    r"|device-as-default-execution-space|extra-device-vectorization|device-(int|float)128|Ofc"
    r"|Ofast-compile|diag-(suppress|warn|error)|builtin-[-\w]+|no-source-include|no-cache"
    r"|gpu-max-threads-per-block)(=[-+:,\w]*)?"
    r"|--?(Xptxas|ptxas-options)[= ](,?(-v|--verbose|-O\d|-warn-spills|-dlcm=\w+))+"
)


def compile_cached(compiler: Compiler, request: Request) -> Compiled:
    folder = _cache_folder()
    if folder is None or not _is_pure(compiler, request):
        return compiler.compile(request)
    entry = _entry(folder, compiler, request)
    if compiled := entry.read():
        return compiled
    sdk = compiler.sdk_folders()
    # Now that the compiler is loaded, it may prove to be a different one than we expected.
    loaded = _entry(folder, compiler, request)
    if loaded.path != entry.path and (compiled := loaded.read()):
        return compiled
    standard = compiler.standard_headers() if request.may_include else {}
    inputs = trace(request, sdk, standard, has_other_folders=compiler.reads_system_headers)
    compiled = compiler.compile(request)
    if inputs is not None and inputs.are_unchanged():  # else one was edited as we compiled
        unforeseen = (path for path in compiled.files_read if path not in inputs.digests)
        inputs.stamps.update({path: stamp(path) for path in unforeseen})
        loaded.write(compiled, inputs)
    return compiled


def _is_pure(compiler: Compiler, request: Request) -> bool:
    """Whether the compile reads only its source and headers, and writes nothing."""
    try:
        os.getcwd()
    except OSError:  # it was deleted, so we cannot tell where a relative path leads
        return False
    if any(name.startswith(compiler.variables) and os.environ[name] for name in os.environ):
        return False
    return all(
        option.startswith(("-D", "-U", "-I")) or re.fullmatch(_PURE_OPTION, option)
        for option in request.options
    )


def _entry(folder: str, compiler: Compiler, request: Request) -> _Entry:
    settings: list[object] = [
        __version__,
        ALL_TEXT,
        compiler.identity(),
        request.options,
        request.names,
        request.path,
    ]
    if any(re.fullmatch(_DEBUG_OPTION, option) for option in request.options):
        settings.append(os.getcwd())  # which debug information names
    return _Entry(folder, request.source, settings)


def _cache_folder() -> str | None:
    """None if the cache is off, or the user has no home."""
    if setting := os.environ.get("GPUCTYPES_KERNEL_CACHE", "").strip():
        return None if setting.lower() == "off" else os.path.expanduser(setting)
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.expanduser("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    return os.path.join(base, "gpuctypes", "kernels") if os.path.isabs(base) else None


class _Entry:
    """The place of one compile in the cache."""

    def __init__(self, folder: str, source: bytes, settings: list[object]) -> None:
        self._folder = folder
        self._key = hashlib.sha256(_FORMAT + _line(settings) + source).digest()
        self.path = os.path.join(folder, f"{self._key.hex()}.kernel")

    def read(self) -> Compiled | None:
        try:
            with open(self.path, "rb", opener=_open_privately) as file:
                status = os.fstat(file.fileno())
                is_file = stat.S_ISREG(status.st_mode) and status.st_size <= _MOST_BYTES
                if not (is_file and _is_ours(status) and _is_ours(os.stat(self._folder))):
                    return None
                checksum, body = file.read(_CHECKSUM_BYTES), file.read()
        except OSError:
            return None
        if checksum != self._checksum(body):
            return None
        line, _, binary = body.partition(b"\n")
        log, lowered, inputs = json.loads(line)
        if not Inputs(*inputs).are_unchanged():
            return None
        with suppress(OSError):
            os.utime(self.path)  # so that it is among the last to go
        return Compiled(binary, log, lowered)

    def write(self, compiled: Compiled, inputs: Inputs) -> None:
        body = _line([compiled.log, compiled.lowered, inputs]) + compiled.binary
        partial = f"{self.path}.{os.urandom(8).hex()}.part"
        with suppress(OSError):
            os.makedirs(self._folder, mode=0o700, exist_ok=True)
            if len(body) > _MOST_BYTES // 2 or not _is_ours(os.stat(self._folder)):
                return
            try:
                with open(partial, "xb", opener=_open_privately) as file:
                    file.write(self._checksum(body) + body)
                os.replace(partial, self.path)
            finally:
                _remove(partial)
            _trim(self._folder)

    def _checksum(self, body: bytes) -> bytes:
        return hashlib.sha256(self._key + body).digest()


def _line(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0), 0o600)  # a pipe must not block us


def _is_ours(status: os.stat_result) -> bool:
    """On Windows, the access list of the user's profile sees to it."""
    if sys.platform == "win32":
        return True
    # A folder is often writable by the user's own group. Its files' owners are checked anyway.
    strangers = stat.S_IWOTH if stat.S_ISDIR(status.st_mode) else stat.S_IWOTH | stat.S_IWGRP
    return status.st_uid == os.geteuid() and not status.st_mode & strangers


def _trim(folder: str) -> None:
    """Removes the least recently used, and in time what a killed writer left. No other file."""
    files = []
    for name in filter(re.compile(_OUR_FILES).fullmatch, os.listdir(folder)):
        with suppress(OSError):  # another process is trimming too
            status = os.stat(path := os.path.join(folder, name))
            files.append((status.st_mtime_ns, status.st_size, path))
    total = 0
    for count, (_, size, path) in enumerate(sorted(files, reverse=True), 1):
        total += size
        if total > _MOST_BYTES or count > _MOST_ENTRIES:
            _remove(path)


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
