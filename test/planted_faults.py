"""Plants one-line faults in a copy of the device layer, and checks that a test catches each.

    python test/planted_faults.py [WORD]    # all of them, or those with WORD in their name

Run it with the Python of `python3 -m toolchain path dev`, after a change to how work is ordered or
memory is released. It takes a few minutes, so CI only checks that each fault can still be planted.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STATE, MEMORY, STREAMS = "_core/device_state.py", "_core/memory.py", "_core/streams.py"
QUEUEING, RESOURCE = "_core/queueing.py", "_core/resource.py"
CUDA_LIKE, CODE, BUFFER = "_backends/cuda_like.py", "_launching/code.py", "_objects/buffer.py"

# By name: the file, its right text, the wrong text, and the test that fails with that on HIP, or
# on the runtime that follows it.
FAULTS = {
    # Reuse
    "memory that another stream used is reused": (
        MEMORY,
        "            self.mark_not_reusable()\n            if self.default_work_at",
        "            if self.default_work_at",
        "test_memory_that_may_be_in_use_elsewhere_is_never_reused",
    ),
    "memory whose address escaped is reused": (
        MEMORY,
        "        self.mark_not_reusable()\n        if self.default_work_at > self",
        "        if self.default_work_at > self",
        "test_memory_that_may_be_in_use_elsewhere_is_never_reused",
    ),
    "closed memory goes to the pool": (
        BUFFER,
        "memory.is_reusable = False",
        "pass",
        "test_memory_that_a_launch_holds_outlives_a_close_and_a_wait",
    ),
    "reused memory forgets its previous owner's work": (
        MEMORY,
        "memory.default_work_at = old.default_work_at",
        "pass",
        "test_a_stream_waits_for_the_previous_owner_of_reused_memory",
    ),
    "a stream that waited for the default one never does again": (
        STREAMS,
        "self.follows_default_at = start",
        "self.follows_default_at = 1 << 62",
        "test_a_stream_that_waited_for_one_owner_waits_again_for_a_later_one",
    ),
    "an address escapes before its previous owner's work is done": (
        MEMORY,
        "self.device.wait_for_default_stream()",
        "pass",
        "test_the_host_waits_for_the_previous_owner_before_an_address_escapes",
    ),
    "a capture does not count as an escape": (
        QUEUEING,
        "handle.mark_address_escaped()",
        "pass",
        "test_the_host_waits_for_the_previous_owner_before_an_address_escapes",
    ),
    "a wait counts from its end": (
        STATE,
        "raise\n        self.default_idle_at = start",
        "raise\n        self.default_idle_at = next(self.clock)",
        "test_work_that_is_queued_as_a_wait_returns_is_not_taken_for_done",
    ),
    "a wait is forgotten": (
        STATE,
        "raise\n        self.default_idle_at = start",
        "raise",
        "test_memory_from_before_a_wait_holds_no_stream_up opencl",
    ),
    "a launch does not look at a buffer's last stream": (
        CODE,
        " or memory#.last_stream is not target.key",
        "",
        "test_a_launcher_on_a_stream_notices_each_owner_of_a_block",
    ),
    "a finalised buffer can still be launched with": (
        MEMORY,
        "        self.last_stream = None\n",
        "",
        "test_a_finaliser_cannot_launch_with_a_buffers_next_owners_memory",
    ),
    "a finalised kernel can still be launched": (
        CODE,
        " or slot.is_dropped",
        "",
        "test_a_kernel_or_launcher_that_a_finaliser_rescues_is_closed",
    ),
    "a finalised program can still be launched from": (
        CODE,
        " or slot.program.is_dropped",
        "",
        "test_a_launch_from_a_finaliser_in_the_middle_of_a_collection",
    ),
    "a finalised stream can still be launched on": (
        CODE,
        "if target.is_dropped: launches.new_slot()",
        "",
        "test_a_launch_from_a_finaliser_in_the_middle_of_a_collection",
    ),
    "a copy's source is not recorded": (
        BUFFER,
        "for each in (memory, source):",
        "for each in (memory,):",
        "test_a_stream_waits_for_the_previous_owner_of_reused_memory",
    ),
    "a staged upload is not waited for": (
        BUFFER,
        "memory.is_upload_staged = True",
        "pass",
        "test_a_staged_upload_is_awaited_before_another_stream_uses_it 11080",
    ),
    # Release
    "a launch does not hold its buffer's memory": (
        CODE,
        "  if arg#._address is not last",
        "  memory# = None\n  if arg#._address is not last",
        "test_memory_that_a_launch_holds_outlives_a_close_and_a_wait",
    ),
    "what is dropped during a wait is released by it": (
        STATE,
        "for handle in dropped if self.dropped.pop",
        "for handle in list(self.dropped) if self.dropped.pop",
        "test_what_is_dropped_as_a_wait_returns_is_not_released_by_it",
    ),
    "two waits both release a handle": (
        STATE,
        "self.dropped.pop(handle, False)",
        "self.dropped.pop(handle, True)",
        "test_two_waits_at_once_release_a_handle_once",
    ),
    "a release does not wait for the device": (
        STATE,
        "self._wait_beside_any_capture, ignores",
        "int, ignores",
        "test_nothing_is_released_while_the_device_is_busy",
    ),
    "a drop past the bound releases nothing": (
        STATE,
        "        if self.weight > self.bound:\n            self.release_over_bound()",
        "",
        "test_unused_memory_is_bounded",
    ),
    "the driver's thread calls the driver": (
        STATE,
        "(get_ident() == self._opening_thread or is_pythons_thread())",
        "True",
        "test_a_host_function_may_drop_a_buffer",
    ),
    "a finaliser waits inside an HSA queue's lock": (
        STATE,
        " and self.backend.can_wait_here()",
        "",
        "test_a_finaliser_may_close_and_drop_while_its_thread_holds_a_queue hsa",
    ),
    "closing does not reach what was made from an object": (
        RESOURCE,
        "resources.append(resource._dependents.pop()())",
        "resource._dependents.pop()",
        "test_closing_a_view_or_its_buffer",
    ),
    "a closed kernel's slot is used again": (
        "_launching/launches.py",
        "        self.idle, self.driver_calls = deque(), None\n\n    def make",
        "        self.idle.clear()\n\n    def make",
        "test_closing_under_a_launching_thread",
    ),
    "a loan does not hold its memory": (
        "_interop/export.py",
        "{id(memory): memory}",
        "{}",
        "test_a_consumers_memory_outlives_a_close",
    ),
    "a reset goes unnoticed once the context is back": (
        CUDA_LIKE,
        " or launch.answer[0] != launch.identity",
        "",
        "test_a_reset_on_each_release_of_cuda 12000",
    ),
    "an event is reused at close": (
        "_objects/event.py",
        "        self._is_usable, self._captured = False, None",
        "        self.__del__(); self._event = None",
        "test_an_event_is_not_reused_while_another_thread_waits_for_it",
    ),
    # Order and queued work
    "queued work keeps nothing": (
        QUEUEING,
        "stream.keep(foreign, foreign_bytes)",
        "pass",
        "test_a_queued_launch_keeps_its_arrays",
    ),
    "a launch on its arrays' own stream keeps nothing": (
        CODE,
        "target.keep(arrays, slot.array_bytes)",
        "pass",
        "test_a_queued_launch_keeps_its_arrays",
    ),
    "a launch keeps nothing if Ctrl-C strikes": (
        CODE,
        "if arrays: target.keep(arrays, 0)",
        "pass",
        "test_a_launch_keeps_its_arrays_after_ctrl_c",
    ),
    "a launch does not count its arrays' bytes": (
        "_launching/pointers.py",
        "slot.array_bytes += array[1]",
        "pass",
        "test_a_collection_lets_go_of_a_large_array_whose_launch_is_done",
    ),
    "work joins a batch that a wait has sealed": (
        STREAMS,
        "if batch is None or batch.is_sealed:",
        "if batch is None:",
        "test_a_wait_lets_go_only_of_what_was_queued_before_it",
    ),
    "a wait for one stream lets go of another's batches": (
        STREAMS,
        "device.seal_batches(self.key)",
        "device.seal_batches()",
        "test_a_queued_launch_keeps_its_arrays",
    ),
    "a launch does not follow an array's stream": (
        "_interop/arrays.py",
        "        stream.follow(other)",
        "        pass",
        "test_a_launch_runs_after_the_arrays_current_stream",
    ),
    "an array's stream does not follow the launch": (
        "_interop/arrays.py",
        "    if not is_named:",
        "    if False:",
        "test_without_a_stream_the_arrays_stream_waits_for_the_launch",
    ),
    "a DLPack consumer does not follow the default stream": (
        BUFFER,
        "theirs.follow(streams.default)",
        "pass",
        "test_a_dlpack_consumers_stream_waits_for_the_default_queue",
    ),
    "a download is queued before another stream's work is done": (
        BUFFER,
        "elif nbytes and memory.is_reusable:",
        "elif nbytes:",
        "test_a_download_comes_after_another_streams_work",
    ),
    "an owner is held only until the first wait": (
        STATE,
        "handle.last_stream = None",
        "pass",
        "test_an_owner_in_a_garbage_cycle_is_finalised_only_after_the_work",
    ),
    # Capture
    "a capture begins during a wait": (
        STATE,
        "while wait in self.waits and",
        "while False and",
        "test_a_capture_begins_only_after_a_wait_that_has_begun",
    ),
    "a wait ignores captures": (
        STATE,
        "if gpu.captures:",
        "if False:",
        "test_another_threads_wait_neither_spoils_a_capture_nor_waits_for_it",
    ),
    "each device has its own state of the GPU": (
        STATE,
        "_gpus.setdefault(backend.id, GpuState())",
        "GpuState()",
        "test_another_threads_wait_neither_spoils_a_capture_nor_waits_for_it",
    ),
    "a close in a capture waits": (
        STATE,
        " and not self.gpu.is_capturing_here()",
        "",
        "test_a_close_in_a_capture_is_put_off_until_its_end",
    ),
    "a graph is not closed with its buffers": (
        "_objects/graph.py",
        "resource._add_dependent(graph)",
        "pass",
        "test_a_graph_with_a_closed_member_runs_none_of_its_work",
    ),
    "a graph is launched from two threads at once": (
        QUEUEING,
        "holding(self._lock, launch)",
        "launch()",
        "test_one_graph_is_launched_by_one_thread_at_a_time",
    ),
    "a replayed graph shares its launches' slots": (
        "_launching/launches.py",
        "return not is_taken",
        "return True",
        "test_each_launch_keeps_the_arguments_that_it_had opencl",
    ),
    "a stream's work after its join goes unnoticed": (
        QUEUEING,
        "        if stream is not self._origin:\n            self._step(stream)",
        "",
        "test_an_unjoined_stream_leaves_both_streams_usable opencl",
    ),
    "their graph holds nothing of ours": (
        QUEUEING,
        "        _hold_handles(held, resources)\n",
        "",
        "test_what_went_into_their_graph_lives_as_long_as_it",
    ),
    "a launch does not ask whether they are capturing": (
        CODE,
        " or (target.is_shared and target.is_captured())",
        "",
        "test_their_graph_keeps_the_buffer_of_a_launch_without_arrays",
    ),
    "the default stream is used while a blocking one is captured": (
        CUDA_LIKE,
        "                raise\n            return True",
        "                raise\n            return False",
        "test_their_capture_survives_work_on_our_streams",
    ),
    "a thread is left in the relaxed capture mode": (
        CUDA_LIKE,
        "            if mode.value != _RELAXED:\n                exchange(*address)",
        "",
        "test_a_call_leaves_the_threads_capture_mode_as_it_was",
    ),
}


def is_caught(tree, file, right, wrong, test):
    path = tree / "gpuctypes/devices" / file
    text = path.read_text()
    name, _, runtime = test.partition(" ")
    [holder] = [each for each in tree.glob("test/devices/*.py") if f"{name}(" in each.read_text()]
    command = [
        sys.executable,
        "-B",
        "-m",
        "pytest",
        "-qx",
        f"{holder}::{name}",
        "-k",
        runtime or "hip",
    ]
    path.write_text(text.replace(right, wrong))
    status = subprocess.run(command, cwd=tree, capture_output=True, check=False).returncode
    path.write_text(text)
    return status == 1  # which means that tests ran, and failed


def main(word=""):
    survivors = []
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder, "tree")
        shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        for name, fault in FAULTS.items():
            if word in name:
                survivors += [] if (caught := is_caught(tree, *fault)) else [name]
                print("caught:  " if caught else "SURVIVED:", name, flush=True)
    sys.exit(f"{len(survivors)} survived" if survivors else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
