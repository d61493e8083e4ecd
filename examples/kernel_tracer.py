"""Runs a Python script, then lists the CUDA kernels that it launched, whichever library did.

python kernel_tracer.py saxpy_cuda.py
"""

from __future__ import annotations

import ctypes
import os
import runpy
import sys
from collections import defaultdict
from typing import Any

import gpuctypes
import gpuctypes.cuda
import gpuctypes.cupti
from gpuctypes.cupti import string_cast

cupti = gpuctypes.checked(gpuctypes.cupti)
KERNELS = cupti.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL

lent: dict[int, ctypes.Array[ctypes.c_uint8]] = {}  # by address, while CUPTI writes to them
durations: defaultdict[str, list[int]] = defaultdict(list)  # nanoseconds, by kernel


def lend_buffer(address: Any, size: Any, most_records: Any) -> None:
    buffer = (ctypes.c_uint8 * (1 << 20))()
    lent[ctypes.addressof(buffer)] = buffer
    address[0], size[0], most_records[0] = buffer, len(buffer), 0


def read_buffer(context: Any, stream: int, buffer: Any, size: int, used: int) -> None:
    record = ctypes.POINTER(cupti.CUpti_Activity)()
    while cupti.cuptiActivityGetNextRecord(buffer, used, record) == cupti.CUPTI_SUCCESS:
        if record.contents.kind == KERNELS:
            # CUDA 12's record. Those of later releases begin with the same fields.
            kernel = cupti.CUpti_ActivityKernel9.from_address(ctypes.addressof(record.contents))
            if kernel.end:  # else it had not finished
                durations[str(string_cast(kernel.name))].append(kernel.end - kernel.start)
    del lent[ctypes.addressof(buffer.contents)]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    cupti.cuptiActivityRegisterCallbacks(lend_buffer, read_buffer)
    cupti.cuptiActivityEnable(KERNELS)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        gpuctypes.cuda.cuCtxSynchronize()  # unchecked: the script may have left no context
        # CUPTI hands over its last records only when we ask.
        cupti.cuptiActivityDisable(KERNELS)
        cupti.cuptiActivityFlushAll(cupti.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)
        for name, times in sorted(durations.items(), key=lambda item: -sum(item[1])):
            print(f"{sum(times) / 1000:10.1f} us {len(times):6} x {name}")


if __name__ == "__main__":
    main()
