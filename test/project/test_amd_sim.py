"""The simulator's own guards, and the plugin that runs tests on it."""

import os
import re
import sys
import textwrap
from xml.etree import ElementTree

import pytest
from amd_sim.build import simulator_environment
from amd_sim.known_results import INSTRUCTION_RESULTS
from amd_sim.plugin import has_amd_gpu
from support import ROOT, clean_environment, copy_source, run

STOPPED = 70
SEARCH_PATH = os.pathsep.join([str(ROOT), str(ROOT / "test")])

PRELUDE = """
import ctypes, struct
import gpuctypes.hsa as hsa
from amd_support import HsaMachine, packet_header
from comgr_program import compile_and_link

machine = HsaMachine()

def launch(body, address=0, shared=0, block=1):
    source = 'extern "C" __attribute__((global)) void kernel(int* p) { %s; }' % body
    executable = machine.load(compile_and_link(source, machine.arch))
    packet = machine.dispatch_packet(executable, "kernel", struct.pack("P", address), [1], [block])
    packet.group_segment_size = shared
    machine.wait(machine.submit(packet))
"""


def run_on_simulator(code, **options):
    """Even where there is a real GPU, for which these programs are not fit."""
    environment = {**simulator_environment(), "PYTHONPATH": SEARCH_PATH}
    program = PRELUDE + textwrap.dedent(code)
    return run(sys.executable, "-u", "-c", program, env=environment, **options)


def reason_for_stopping(code):
    process = run_on_simulator(code, status=STOPPED)
    reason = re.search("^simulated AMD GPU: (.*)", process.stderr, re.MULTILINE)[1]
    return reason, process.stdout.strip()


@pytest.mark.amd
@pytest.mark.parametrize(
    ("assembly", "expected"),
    [
        ("v_sin_f32 v0, v1", "unknown instruction: v_sin_f32_e32 v0, v1"),
        (".long 0xffffffff", "unknown instruction: 0xffffffff is no gfx1030 encoding"),
        (
            "v_add_f32 v0, v1, v2 mul:2",
            "unknown operand mul:2 of instruction: v_add_f32_e64 v0, v1, v2 mul:2",
        ),
    ],
    ids=["name", "encoding", "operand"],
)
def test_an_unknown_instruction_is_named(assembly, expected):
    reason, _ = reason_for_stopping(f"""launch('asm volatile("{assembly}" ::: "v0")')""")
    assert reason == expected


@pytest.mark.amd
@pytest.mark.parametrize(
    ("packet_type", "expected"),
    [(77, "unknown AQL packet of type 77"), (0, "unknown AQL vendor packet of format 9")],
    ids=["type", "vendor"],
)
def test_an_unknown_compute_packet_is_named(packet_type, expected):
    reason, _ = reason_for_stopping(f"""
        packet = hsa.hsa_kernel_dispatch_packet_t()
        packet.header, packet.setup = packet_header({packet_type}), 9
        machine.wait(machine.submit(packet))
    """)
    assert reason == expected


@pytest.mark.amd
def test_an_unknown_copy_packet_is_named():
    reason, _ = reason_for_stopping("""
        import fcntl, mmap, os, time
        from gpuctypes import kfd

        ring = machine.host_array(ctypes.c_uint32, [0x0B0B] + [0] * 1023)
        start = ctypes.addressof(ring)
        queue = kfd.kfd_ioctl_create_queue_args(start, start + 4000, start + 4008, ring_size=2048)
        queue.queue_type = kfd.KFD_IOC_QUEUE_TYPE_SDMA
        fcntl.ioctl(driver := os.open("/dev/kfd", os.O_RDWR), kfd.AMDKFD_IOC_CREATE_QUEUE, queue)
        page, doorbell = divmod(queue.doorbell_offset, 4096)
        mmap.mmap(driver, 4096, offset=4096 * page)[doorbell] = 4
        time.sleep(60)
    """)
    assert reason == "unknown SDMA packet 0x00000b0b"


@pytest.mark.amd
@pytest.mark.parametrize(
    "choice",
    [
        "value = ctypes.c_int(); address = ctypes.addressof(value)",
        "hsa.hsa_amd_memory_pool_allocate(machine.host_pool, 4096, 0, p := ctypes.c_void_p());"
        " address = p.value",
        "address = machine.allocate(machine.device_pool, 4 << 20) + (4 << 20) - 2",
    ],
    ids=["ordinary-memory", "access-not-allowed", "across-the-end"],
)
def test_a_forbidden_address_is_named(choice):
    reason, address = reason_for_stopping(
        f"{choice}; print(hex(address)); launch('*p = 1', address)"
    )
    assert reason == f"forbidden address {address} (4 bytes): not mapped to the GPU"


@pytest.mark.amd
def test_an_address_beyond_shared_memory_is_named():
    body = "extern __attribute__((shared)) int block[]; block[4] = 1"
    reason, _ = reason_for_stopping(f"launch({body!r}, shared=16)")
    assert reason == "forbidden address 0x10 (4 bytes): the workgroup has 16 bytes of shared memory"


@pytest.mark.amd
def test_an_impossible_workgroup_is_named():
    reason, _ = reason_for_stopping("launch('', block=1025)")
    assert reason == "impossible workgroup of 1025 items and 0 shared bytes"


@pytest.mark.amd
def test_a_command_and_its_subprocesses_find_the_simulated_gpu():
    code = (
        "import os, amd_support;"
        "print(os.access('/dev/kfd', os.W_OK), amd_support.HsaMachine().arch)"
    )
    through_a_shell = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", code]
    environment = clean_environment(PYTHONPATH=SEARCH_PATH)
    process = run(sys.executable, ROOT / "test/amd_sim/run.py", *through_a_shell, env=environment)
    assert process.stdout == "True gfx1030\n"


@pytest.mark.amd
def test_instructions_give_known_results():
    changed = '"v0", "v1", "v2", "v3", "v4", "s20", "s21", "s22", "s23", "vcc", "scc", "memory"'
    body = ";".join(
        f'asm volatile("{lines}\\n v_mov_b32 %0, v0" : "=v"(p[{index}]) : "v"(p) : {changed})'
        for index, lines in enumerate((row.replace(";", "\\n") for row in INSTRUCTION_RESULTS), 3)
    )
    process = run_on_simulator(f"""
        words = machine.host_array(ctypes.c_uint32, [11, 22, 0] + [0] * {len(INSTRUCTION_RESULTS)})
        launch({body!r}, ctypes.addressof(words), shared=1024)
        print(*words[3:])
    """)
    assert dict(zip(INSTRUCTION_RESULTS, map(int, process.stdout.split()))) == INSTRUCTION_RESULTS


@pytest.mark.amd
def test_no_thread_misses_an_event():
    """Destroying a queue makes two of ROCm's threads wait on one event, in any order."""
    code = """
        for count in range(1, 301):
            HsaMachine().close()
        print(count)
    """
    assert run_on_simulator(code, timeout=60).stdout == "300\n"


@pytest.mark.amd
def test_a_wake_up_that_rocm_loses_is_made_up_for():
    """A plain store leaves ROCm's handler thread as its own race does: asleep, with work to do."""
    code = """
        import threading, time
        handled = threading.Event()
        handler = hsa.hsa_amd_signal_handler(lambda *_: bool(handled.set()))
        hsa.hsa_signal_create(0, 0, None, signal := hsa.hsa_signal_t())
        hsa.hsa_amd_signal_async_handler(signal, hsa.HSA_SIGNAL_CONDITION_EQ, 1, handler, None)
        time.sleep(0.5)  # for that thread to fall asleep
        hsa.amd_signal_t.from_address(signal.handle).value = 1
        print(handled.wait(30))
    """
    assert run_on_simulator(code).stdout == "True\n"


@pytest.fixture
def run_pytest(tmp_path):
    """Runs a test file under the plugin. Gives the output, and each test's outcome and its text."""

    def run_pytest(source, *options, status=1, **variables):
        (tmp_path / "pytest.ini").write_text("[pytest]\nmarkers = amd\n")
        (tmp_path / "conftest.py").write_text('pytest_plugins = ["amd_sim.plugin"]\n')
        header = "import atexit, os, time, pytest\namd = pytest.mark.amd\n"
        (tmp_path / "test_sample.py").write_text(header + textwrap.dedent(source))
        environment = clean_environment(PYTHONPATH=SEARCH_PATH, **variables)
        # No core files from the crashes.
        command = ["sh", "-c", 'ulimit -c 0; exec "$@"', "sh", sys.executable, "-m", "pytest"]
        command += ["--junitxml=results.xml", *options]
        printed = run(*command, env=environment, cwd=tmp_path, status=status).stdout
        outcomes, texts = {}, {}
        for case in ElementTree.parse(tmp_path / "results.xml").iter("testcase"):
            outcomes[case.get("name")] = case[0].tag if len(case) else "passed"
            texts[case.get("name")] = "".join(case.itertext())
        return printed, outcomes, texts

    return run_pytest


MIXED_TESTS = """
    @pytest.fixture(scope="module")
    def visitors(): return []

    def test_plain(visitors): visitors.append("plain")

    @amd
    def test_first(visitors): visitors.append("first")

    @amd
    def test_fails(): print("from Python"); os.write(2, b"from C"); assert 6 * 7 == 41

    @pytest.mark.parametrize("expected", [["plain"], pytest.param(["first"], marks=amd)])
    def test_process(visitors, expected): assert visitors == expected

    @amd
    def test_skips(): pytest.skip("not today")
"""


@pytest.mark.amd
def test_amd_tests_share_one_child_and_are_reported_as_usual(run_pytest):
    printed, outcomes, texts = run_pytest(MIXED_TESTS)
    assert outcomes == {
        "test_plain": "passed",
        "test_first": "passed",
        "test_fails": "failure",
        "test_process[expected0]": "passed",
        "test_process[expected1]": "passed",
        "test_skips": "skipped",
    }
    assert "assert (6 * 7) == 41" in texts["test_fails"]
    assert re.search(
        "Captured stdout call -+\nfrom Python\n.*native output call -+\nfrom C", printed
    )
    used = "this machine's AMD GPU" if has_amd_gpu() else "the simulated AMD GPU"
    assert f"The amd tests ran on {used}" in printed


@pytest.mark.amd
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["-x"], ["test_plain", "test_first", "test_fails"]),
        (["-k", "fails or skips"], ["test_fails", "test_skips"]),
        (["test_sample.py::test_fails"], ["test_fails"]),
    ],
    ids=["-x", "-k", "node-id"],
)
def test_selection_works_as_usual(run_pytest, options, expected):
    _, outcomes, _ = run_pytest(MIXED_TESTS, *options)
    assert list(outcomes) == expected


@pytest.mark.amd
def test_a_crash_fails_its_own_test_only(run_pytest):
    _, outcomes, texts = run_pytest("""
        @amd
        def test_aborts(): os.write(2, b"last words"); os.abort()
        @amd
        def test_exits(): os._exit(0)
        @amd
        def test_after(): assert os.access("/dev/kfd", os.W_OK)
    """)
    assert outcomes == {"test_aborts": "failure", "test_exits": "failure", "test_after": "passed"}
    assert "ended with signal 6 (Aborted).\nlast words" in texts["test_aborts"]
    assert "ended with status 0" in texts["test_exits"]


@pytest.mark.amd
def test_a_crash_at_exit_is_reported(run_pytest):
    _, outcomes, texts = run_pytest("@amd\ndef test_last(): atexit.register(os._exit, 9)")
    assert outcomes == {"test_last": "error"}
    assert "ended with status 9" in texts["test_last"]


@pytest.mark.amd
def test_a_parallel_run_reports_the_same(run_pytest, tmp_path):
    """The process that gets test_sample.py ends on a plain test, with its child still running."""
    header = "import pytest\n@pytest.mark.amd\n"
    (tmp_path / "test_second.py").write_text(f"{header}def test_elsewhere(): pass")
    source = """
        @amd
        def test_first(): atexit.register(os._exit, 9)
        def test_plain(): pass
    """
    printed, outcomes, texts = run_pytest(source, "-n2", "--dist=loadfile")
    assert outcomes == {"test_first": "passed", "test_plain": "error", "test_elsewhere": "passed"}
    assert "ended with status 9" in texts["test_plain"]
    assert "The amd tests ran on" in printed


@pytest.mark.amd
def test_a_hang_fails_the_remaining_amd_tests(run_pytest):
    source = """
        @amd
        def test_hangs(): time.sleep(600)
        @amd
        def test_after(): pass
        def test_plain(): pass
    """
    _, outcomes, texts = run_pytest(source, "--amd-timeout=15")
    assert outcomes == {"test_hangs": "failure", "test_after": "failure", "test_plain": "passed"}
    assert re.search("(?s)exceeded its limit of 15 s.* in test_hangs", texts["test_hangs"])
    assert "Not run: test_sample.py::test_hangs hung" in texts["test_after"]


@pytest.mark.amd
def test_a_missing_compiler_fails_the_amd_tests_only(run_pytest, tmp_path):
    # A changed copy, for which no earlier build will do.
    copy_source("test/amd_sim", tmp_path / "amd_sim")
    (tmp_path / "amd_sim/extra.h").write_text("// changed")
    with (tmp_path / "amd_sim/plugin.py").open("a") as plugin:
        plugin.write("\nhas_amd_gpu = lambda: False  # or nothing would be built\n")
    _, outcomes, texts = run_pytest(MIXED_TESTS, "-k", "plain or first", CXX=tmp_path / "absent")
    assert outcomes == {"test_plain": "passed", "test_first": "failure"}
    assert "needs a C++ compiler" in texts["test_first"]


def test_nothing_is_installed_or_built_unless_an_amd_test_is_selected(run_pytest, tmp_path):
    cache = tmp_path / "cache"
    printed, outcomes, _ = run_pytest(MIXED_TESTS, "-k", "plain", status=0, GPUCTYPES_CACHE=cache)
    assert outcomes == {"test_plain": "passed"}
    assert not cache.exists()
    assert "The amd tests ran" not in printed


@pytest.mark.parametrize(
    ("has_driver", "gpu_ids", "expected"),
    [(True, [0, 4321], True), (True, [0], False), (False, [0, 4321], False)],
)
def test_a_real_gpu_needs_the_driver_and_a_gpu_node(tmp_path, has_driver, gpu_ids, expected):
    (tmp_path / "dev").mkdir()
    if has_driver:
        (tmp_path / "dev/kfd").touch()
    for number, gpu_id in enumerate(gpu_ids):
        node = tmp_path / f"sys/devices/virtual/kfd/kfd/topology/nodes/{number}"
        node.mkdir(parents=True)
        (node / "gpu_id").write_text(f"{gpu_id}\n")
    assert has_amd_gpu(tmp_path) == expected
