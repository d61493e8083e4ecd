"""Each kind of argument and result that a checked call has, beside the fastest peer."""

from __future__ import annotations

import ctypes
from typing import Any, NamedTuple

import gpuctypes
import gpuctypes.cublas
import gpuctypes.cuda
from gpuctypes import OUT

from .calls import BINDINGS, timer
from .measure import US, Settings, attempt, figure, medians, row, table


class Form(NamedTuple):
    title: str
    ours: str
    theirs: str
    is_right: str
    peer: str = BINDINGS


_STEPS = 200  # in one timed batch, which is short of filling a queue
_FORMS = (
    Form(
        "A handle comes back",
        "result = cuda.cuCtxGetCurrent(OUT)",
        "_, result = driver.cuCtxGetCurrent()",
        "int(result) == int(context)",
    ),
    Form(
        "Two numbers come back",
        "_, result = cuda.cuCtxGetStreamPriorityRange(OUT, OUT)",
        "_, _, result = driver.cuCtxGetStreamPriorityRange()",
        "result < 0",
    ),
    Form(
        "An enum comes back",
        "result = cuda.cuStreamIsCapturing(stream, OUT)",
        "_, result = driver.cuStreamIsCapturing(their_stream)",
        "result == 0",
    ),
    Form(
        "Text comes back",
        "result = cuda.cuDeviceGetName(OUT(c_char * 256), 256, gpu)",
        "result = driver.cuDeviceGetName(256, gpu)[1].partition(b'\\0')[0].decode()",
        "result == torch.cuda.get_device_name(gpu)",
    ),
    Form(
        "A string",
        "result = cuda.cuModuleGetFunction(OUT, module, 'store')",
        "_, result = driver.cuModuleGetFunction(their_module, b'store')",
        "int(result) == int(kernel)",
    ),
    Form(
        "A struct",
        "result = cuda.cuMemGetAllocationGranularity(OUT, properties, 0)",
        "_, result = driver.cuMemGetAllocationGranularity(their_properties, minimum)",
        "result >= 4096",
    ),
    Form(
        "A list of handles",
        "result = cuda.cuGraphAddEmptyNode(OUT, graph, [node], 1)",
        "_, result = driver.cuGraphAddEmptyNode(their_graph, [their_node], 1)",
        "int(result)",
    ),
    Form(
        "A NumPy array on the host",
        "result = cuda.cuMemcpyHtoD(address, host, 128)",
        "result, = driver.cuMemcpyHtoD(address, host, 128)",
        "take() == host[0]",
    ),
    Form(
        "A torch tensor",
        "result = cuda.cuMemsetD32Async(tensor, 7, 32, stream)",
        "result, = driver.cuMemsetD32Async(tensor.data_ptr(), 7, 32, their_stream)",
        "take() == 7",
    ),
    Form(
        "A tuple of kernel arguments",
        "result = cuda.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, "
        "(c_void_p(address), c_int(9)), None)",
        "result, = driver.cuLaunchKernel(their_kernel, 1, 1, 1, 1, 1, 1, 0, their_stream, "
        "((address, 9), (c_void_p, c_int)), 0)",
        "take() == 9",
    ),
    Form(
        "A callback",
        "result = cuda.cuLaunchHostFunc(stream, called.append, None)",
        "result, = driver.cuLaunchHostFunc(their_stream, their_callback, 0)",
        f"take() == 0 and len(called) == {_STEPS} and not called.clear()",
    ),
    Form(
        "A failure",
        "try: cuda.cuDeviceGet(OUT, 999)\nexcept Error as error: result = error.code",
        "result, _ = driver.cuDeviceGet(999)",
        "result == cuda.CUDA_ERROR_INVALID_DEVICE",
    ),
    Form(
        "A 64 x 64 `cublasSgemm` on torch tensors",
        "result = cublas.cublasSgemm(blas, 0, 0, 64, 64, 64, one, b, 64, a, 64, zero, c, 64)",
        "result = torch.mm(a, b, out=c)",
        "torch.equal(c, a @ b) and c.zero_() is c",
        peer="torch.mm",
    ),
)
_SOURCE = 'extern "C" __global__ void store(int *out, int value) { *out = value; }'


def _scope(gpu: int) -> dict[str, Any]:
    import numpy
    import torch
    from cuda.bindings import driver

    cuda, cublas = gpuctypes.checked(gpuctypes.cuda), gpuctypes.checked(gpuctypes.cublas)
    torch.cuda.set_device(gpu)
    tensor, host = torch.zeros(32, dtype=torch.int32, device="cuda"), numpy.full(32, 5, "i4")
    a, b, c = (torch.randint(9, (64, 64), device="cuda").float() for _ in range(3))
    context, stream = cuda.cuCtxGetCurrent(OUT), cuda.cuStreamCreate(OUT, 1)
    module = cuda.cuModuleLoadData(OUT, gpuctypes.compile(_SOURCE, "compute_75"))
    kernel = cuda.cuModuleGetFunction(OUT, module, "store")
    graph = cuda.cuGraphCreate(OUT, 0)
    node = cuda.cuGraphAddEmptyNode(OUT, graph, [], 0)
    properties = cuda.CUmemAllocationProp(type=1, location=(1, gpu))
    called: list[object] = []
    callback = cuda.CUhostFn(called.append)

    def take() -> int:
        """What the calls stored. It leaves 0, so that the next contender has to store it again."""
        torch.cuda.synchronize()
        value = int(tensor[0])
        tensor.zero_()
        torch.cuda.synchronize()
        return value

    take()
    return {
        **vars(ctypes),
        **locals(),
        "OUT": OUT,
        "Error": gpuctypes.Error,
        "address": tensor.data_ptr(),
        "blas": cublas.cublasCreate(OUT),
        "one": ctypes.c_float(1),
        "zero": ctypes.c_float(0),
        "minimum": driver.CUmemAllocationGranularity_flags(0),
        "their_stream": driver.CUstream(int(stream)),
        "their_module": driver.CUmodule(int(module)),
        "their_kernel": driver.CUfunction(int(kernel)),
        "their_graph": driver.CUgraph(int(graph)),
        "their_node": driver.CUgraphNode(int(node)),
        "their_properties": driver.CUmemAllocationProp(ctypes.addressof(properties)),
        "their_callback": driver.CUhostFn(ctypes.cast(callback, ctypes.c_void_p).value),
    }


def run(settings: Settings, device_id: str) -> None:
    scope = _scope(int(device_id.partition(":")[2] or 0))
    table("Checked calls", "The call has", f"{US}, ns", "Peer", "Its ns", "Times the peer")
    for form in _FORMS:
        statements = {US: form.ours, form.peer: form.theirs}
        timers = {k: timer(s, scope, form.is_right, _STEPS) for k, s in statements.items()}
        with attempt(form.title):
            times = medians(timers, settings.seconds(0.25))
            ours, theirs = times[US], times[form.peer]
            row(form.title, figure(ours), form.peer, figure(theirs), f"{ours / theirs:.2f}")
