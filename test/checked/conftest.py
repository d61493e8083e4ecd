import ctypes
import importlib.util

import pytest
from support import ROOT, build_mock

import gpuctypes
from gpuctypes._checked.specialise import CALLS_BEFORE_SPECIALISING
from gpuctypes._loading.library import LoadedLibrary
from gpuctypes._loading.opener import OPENED
from gpuctypes._tables.bindings import bindings_of


@pytest.fixture
def checked_on(monkeypatch):
    """Gives a checked copy of a module, bound to a mock whatever else this process has loaded."""

    def checked_on(name, file):
        spec = importlib.util.find_spec(f"gpuctypes.{name}")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        for library in bindings_of(module).tables.libraries:
            loaded = LoadedLibrary(library, ctypes.CDLL(str(file)), "", [])
            monkeypatch.setitem(OPENED, library.key, loaded)
        return gpuctypes.checked(module)

    return checked_on


@pytest.fixture
def worn_in():
    """Calls a function until it has a body of its own."""

    def worn_in(function, *arguments):
        in_python = getattr(function, "__wrapped__", function)  # behind the C helper's
        first_body = in_python.__code__
        for _ in range(CALLS_BEFORE_SPECIALISING):
            in_python(*arguments)
        assert in_python.__code__ is not first_body
        return function

    return worn_in


@pytest.fixture(scope="session")
def recorder(tmp_path_factory):
    path = tmp_path_factory.mktemp("recorder") / "recorder.so"
    return build_mock(path, "recorder", f"-I{ROOT / 'test/abi'}")


@pytest.fixture
def received(recorder):
    """Gives the arguments of the recorder's last call, as C saw them, and forgets them."""
    library = ctypes.CDLL(str(recorder))

    def received():
        count = ctypes.c_uint64.in_dll(library, "received_count")
        values = list((ctypes.c_uint64 * count.value).in_dll(library, "received"))
        count.value = 0
        return values

    return received
