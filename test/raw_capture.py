"""Another library's stream capture on CUDA or HIP, made as torch makes one."""

import contextlib
import ctypes

from gpuctypes import checked, cuda, hip

GLOBAL_MODE, NON_BLOCKING = 0, 1
_NAMES = {
    "cuda": "CUstream CUgraph CUgraphExec cuStreamCreate cuStreamDestroy cuStreamBeginCapture_v2 "
    "cuStreamEndCapture cuGraphInstantiateWithFlags cuGraphDestroy cuGraphLaunch "
    "cuStreamSynchronize cuGraphExecDestroy",
    "hip": "hipStream_t hipGraph_t hipGraphExec_t hipStreamCreateWithFlags hipStreamDestroy "
    "hipStreamBeginCapture hipStreamEndCapture hipGraphInstantiateWithFlags hipGraphDestroy "
    "hipGraphLaunch hipStreamSynchronize hipGraphExecDestroy",
}


class TheirGraph(contextlib.AbstractContextManager):
    """It has a raw stream of its own, unless it is given one."""

    def __init__(self, runtime, *, is_blocking=False, handle=None):
        api = checked({"cuda": cuda, "hip": hip}[runtime])
        stream_type, self._graph_type, exec_type, create, self._destroy_stream, *rest = (
            getattr(api, name) for name in _NAMES[runtime].split()
        )
        self._begin, self._end, self._instantiate, self._destroy, *rest = rest
        self._launch, self._wait, self._destroy_exec = rest
        self._exec, self._owns_stream = exec_type(), handle is None
        self.handle = handle or stream_type()
        if self._owns_stream:
            create(self.handle, 0 if is_blocking else NON_BLOCKING)

    @contextlib.contextmanager
    def capture(self):
        """Raises at the end if the capture was spoilt."""
        self._begin(self.handle, GLOBAL_MODE)
        try:
            yield self.handle
        finally:
            self._end(self.handle, graph := self._graph_type())
        self._instantiate(self._exec, graph, 0)
        self._destroy(graph)

    def replay(self):
        self._launch(self._exec, self.handle)
        self._wait(self.handle)

    def __exit__(self, *exception):
        if ctypes.cast(self._exec, ctypes.c_void_p):
            self._destroy_exec(self._exec)
        if self._owns_stream:
            self._destroy_stream(self.handle)
