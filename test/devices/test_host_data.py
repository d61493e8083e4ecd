"""What would be misread as the host's side of a copy is refused."""

import ctypes
from ctypes import POINTER, c_char, c_char_p, c_float, c_void_p, cast

import pytest


@pytest.mark.parametrize("kind", [c_void_p, c_char_p, POINTER(c_float)])
@pytest.mark.parametrize("queued", [False, True])
def test_a_pointer_is_not_taken_for_eight_bytes_of_data(device, kind, queued):
    buffer, host = device.upload(bytes(range(16))), ctypes.create_string_buffer(16)
    pointer, stream = cast(host, kind), device.stream() if queued else None
    with pytest.raises(TypeError, match=r"itself.*from_address.*memoryview"):
        buffer.upload(pointer, 8, stream=stream)
    with pytest.raises(TypeError, match="itself"):
        buffer.download(pointer, stream=stream)
    assert buffer.download() == bytes(range(16))
    assert cast(pointer, c_void_p).value == ctypes.addressof(host)


@pytest.mark.parametrize("kind", [c_char_p, POINTER(c_float)])
def test_a_new_buffer_is_not_made_of_a_pointer_to_host_data(device, kind):
    with pytest.raises(TypeError, match="itself"):
        device.upload(cast(ctypes.create_string_buffer(16), kind))


def test_the_errors_spellings_say_what_is_meant(device):
    buffer, host = device.upload(bytes(range(16))), ctypes.create_string_buffer(16)
    p, nbytes = cast(host, POINTER(c_float)), 16
    buffer.download((c_char * nbytes).from_address(cast(p, c_void_p).value))
    buffer.download(memoryview(p))
    assert (host.raw, bytes(p)) == (bytes(range(16)), bytes(range(8)))


def test_what_can_only_be_data_is_taken(device):
    wide = device.upload((c_void_p * 2)(4096, 8192))
    assert wide.download(c_void_p(), 8).value == 8192
    assert list(wide.download((c_void_p * 1)(1))) == [4096]
    assert device.upload(c_void_p(4096)).download(c_void_p(1)).value == 4096


def test_a_buffer_is_no_host_data(device):
    one, other = device.alloc(4), device.alloc(4)
    for copy in (one.upload, one.download, device.upload):
        with pytest.raises(TypeError, match="copy_from"):
            copy(other)
