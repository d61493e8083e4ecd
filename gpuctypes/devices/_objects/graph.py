"""Work that was captured from a stream."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Iterator, Optional, Sequence

from .._core.device_state import Handle, release_postponed
from .._core.queueing import Capture, GraphState
from .._core.resource import Resource
from .._core.streams import Streams, StreamState
from . import StreamLike


class Graph(Resource[GraphState]):
    """The work of one `Stream.capture`. It keeps all that the work uses alive.

    Closing one of its buffers, kernels or programs closes the graph too.
    """

    _what = "graph"
    _resources: Sequence[Resource[Any]] = ()  # that it uses
    _why_incomplete = "is still being captured: use it after the `with` block"

    def __init__(
        self, device: Resource[Handle], stream: Resource[StreamState], streams: Streams
    ) -> None:
        self._stream, self._streams = stream, streams
        super().__init__(device, GraphState(device._require()))

    def __repr__(self) -> str:
        return f"<Graph on {self._streams.device.backend.id}>"

    @property
    def handle(self) -> Any:
        """The `CUgraphExec` or `hipGraphExec_t`. None on HSA and OpenCL, where we replay it."""
        return self._require_complete().value

    @property
    def definition(self) -> Any:
        """The `CUgraph` or `hipGraph_t` that `handle` was made from. None on HSA and OpenCL.

        Its nodes are what calls such as `cuGraphExecKernelNodeSetParams` take.
        """
        return self._require_complete().definition

    def launch(self, *, stream: Optional[StreamLike] = None) -> None:
        """Queues all of its work, on `stream` or the one that it was captured from.

        Raises ValueError if that stream is closed or is being captured. Without `stream`, it also
        does in a thread that is capturing, where the work would be missing from the new graph.
        """
        graph = self._require()
        if self._why_incomplete:
            self._require_complete()
        target = self._streams.find(self._stream if stream is None else stream)
        gpu = graph.device.gpu
        if target.is_captured() or (stream is None and gpu.captures and gpu.is_capturing_here()):
            raise ValueError("a graph's launch cannot be captured: capture its work again")
        graph.launch(target)

    def _require_complete(self) -> GraphState:
        graph = self._require()
        if self._why_incomplete:
            raise ValueError(f"this graph {self._why_incomplete}")
        graph.device.backend.require_not_reset()
        return graph

    def _give_up_handle(self) -> None:
        self._handle, self._resources = None, ()


@contextmanager
def capturing(
    device: Resource[Handle], stream: Resource[StreamState], streams: Streams
) -> Iterator[Graph]:
    if stream._require().is_captured():
        raise ValueError("this stream is already being captured")
    graph = Graph(device, stream, streams)
    capture = Capture(stream._require(), graph._require())
    try:
        try:
            capture.begin()
            yield graph
            stream._require()
            capture.finish()
            graph._resources, graph._why_incomplete = list(capture.resources.values()), ""
            for resource in graph._resources:
                resource._add_dependent(graph)
            if graph._handle is None:  # it was closed inside the block
                graph._resources = ()
        finally:
            capture.end()
    except BaseException:
        capture.end()  # again, in case Ctrl-C struck in there
        graph._why_incomplete = "is incomplete, as its capture failed"
        raise
    finally:
        del capture  # which holds whatever was closed during the capture
        release_postponed()
