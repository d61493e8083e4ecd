"""Writes the source of a launch function, specialised to the kinds of a kernel's arguments.

Python's own overhead is most of what we can save on a launch, and a loop over the arguments would
add half a microsecond. The function handles only the usual values itself, and refuses nothing:
for all else it calls the ordinary methods that launches.py puts in its scope.
"""

from __future__ import annotations

import textwrap
from functools import lru_cache
from types import CodeType

from .pointers import FIRST_ADDRESS

# A launch takes a slot for itself, so threads and finalisers need no lock. If it raises, the slot
# may be half written, and is never put back.
_LAUNCH = """\
def function({parameters}):
  idle = launches.idle
  try: slot = idle.pop()
  except IndexError: slot = None
  if slot is None or slot.is_dropped or slot.program.is_dropped: slot = launches.new_slot()
{body}
  launch, arrays = slot.launch, slot.arrays
  others = other_streams(streams, target, arrays) if arrays else ()
  if others or captures or (target.is_shared and target.is_captured()):
    if launches.queue(slot, target, {is_named}, ({pointers}), others): idle.append(slot)
    return
  try:
{submit}
    if arrays:
      target.keep(arrays, slot.array_bytes)
      slot.arrays, slot.array_bytes = [], 0
  except KeyboardInterrupt:
    if arrays: target.keep(arrays, 0)
    raise
  idle.append(slot)
"""
_BOUND_STREAM = """\
target = slot.stream
if target.is_dropped: launches.new_slot()"""
_DIRECT_PARAMETERS = (
    "*, grid, block, shared_memory=0, stream=None, cluster=None, cooperative=False, attributes=None"
)
_DIRECT_STREAM_AND_SHAPE = """\
target = default if stream is None else find_stream(stream)
if target.key is not slot.stream_key: slot.set_stream(target)
if not (
  (block is slot.block or (type(block) is int or is_int_tuple(block)) and block == slot.block)
  and (shared_memory is slot.shared_memory
       or type(shared_memory) is int and shared_memory == slot.shared_memory)
  and cluster is slot.cluster and cooperative is slot.cooperative and attributes is slot.attributes
):
  slot.reshape(grid, block, shared_memory, cluster, cooperative, attributes)
elif grid is not slot.grid:
  if type(grid) is int and 0 < grid <= slot.most_blocks:
    slot.grid_view[0] = grid * slot.grid_unit
    slot.grid = grid
  elif not slot.regrid(grid):
    slot.reshape(grid, block, shared_memory, cluster, cooperative, attributes)"""

# How to store an argument, whose index replaces `#`. `memory#` holds a buffer's memory until the
# launch is queued, even if another thread closes the buffer.
_BUFFER = """\
if type(arg#) is Buffer:
  memory# = arg#._handle
  if memory# is None or memory#.last_stream is not target.key{more_tests}:
    pointer#.prepare_buffer(arg#, memory#, target)
"""
_WRONG_ELEMENT = " or memory#.element not in elements#"
_POINTER = f"""\
  if arg#._address is not last[#]: views[#][0] = last[#] = arg#._address
elif type(arg#) is int and arg# >= {FIRST_ADDRESS}:
  try: views[#][0] = last[#] = arg#
  except ValueError: pointer#.address(arg#, target, slot)
else:
  views[#][0] = last[#] = pointer#.address(arg#, target, slot)"""
_INTEGER = """\
try: views[#][0] = arg#
except Exception: views[#][0] = plain#(arg#)"""
_FLOAT = """\
if (type(arg#) is float or type(arg#) is int) and -3e38 < arg# < 3e38: views[#][0] = arg#
elif type(arg#) in numpy_real_types and -3e38 < (real := float(arg#)) < 3e38: views[#][0] = real
else: views[#][0] = plain#(arg#)"""
_IF_CHANGED = """\
if arg# is not last[#]:
{store}
  last[#] = arg# if type(arg#) is int or type(arg#) is float else UNKNOWN"""
_VALUE = "views[#][:] = plain#(arg#)"

# OpenCL takes each argument in a call of its own.
_SET = "if status := slot.setters[#](): slot.launch.refuse_argument(status)"
_NO_SUB_BUFFER_YET = " or arg#._address is None"
_SET_POINTER = f"""\
  address = arg#._address
else:
  address = pointer#.address(arg#, target, slot)
if address is not last[#]:
  views[#][0] = last[#] = address
  {_SET}"""


@lru_cache(maxsize=256)
def launch_code(
    kinds: tuple[str, ...], is_bound: bool, sets_each_argument: bool, submit_source: str
) -> CodeType:
    """Defines `function`. Unless it is bound, that also takes the shape and the stream.

    The kinds are those of `Argument`, with "typed pointer" for a pointer whose element type is
    known.
    """
    names = [f"arg{n}" for n in range(len(kinds))]
    body = [_BOUND_STREAM if is_bound else _DIRECT_STREAM_AND_SHAPE]
    body.append("views, last = slot.views, slot.last")
    for index, kind in enumerate(kinds):
        if kind != "local":
            body.append(_store(kind, sets_each_argument).replace("#", str(index)))
    if sizes := [name for name, kind in zip(names, kinds) if kind == "local"]:
        body.append(f"launches.set_local_sizes(slot, {', '.join(sizes)})")
    parameters = [*names, "/"] if names else []
    source = _LAUNCH.format(
        parameters=", ".join(parameters if is_bound else [*parameters, _DIRECT_PARAMETERS]),
        body=textwrap.indent("\n".join(body), "  "),
        submit=textwrap.indent(submit_source, "    "),
        is_named="is_stream_named" if is_bound else "stream is not None",
        pointers="".join(f"{name}, " for name, kind in zip(names, kinds) if "pointer" in kind),
    )
    return compile(source, "<launcher>", "exec")


def _store(kind: str, sets_each_argument: bool) -> str:
    if "pointer" in kind:
        tests = _WRONG_ELEMENT if kind == "typed pointer" else ""
        if sets_each_argument:
            return _BUFFER.format(more_tests=tests + _NO_SUB_BUFFER_YET) + _SET_POINTER
        return _BUFFER.format(more_tests=tests) + _POINTER
    store = {"value": _VALUE, "float": _FLOAT, "integer": _INTEGER}[kind]
    store += f"\n{_SET}" if sets_each_argument else ""
    # Sizes tend to repeat. A float is seldom the same object, so only a call is worth saving.
    if kind == "integer" or (sets_each_argument and kind != "value"):
        return _IF_CHANGED.format(store=textwrap.indent(store, "  "))
    return store
