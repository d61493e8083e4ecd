"""OpenCL's extension functions, which belong to a platform and not to the loader library."""

from __future__ import annotations

from typing import Any

from . import opencl
from ._loading.library import function_at
from ._tables.bindings import bindings_of
from .errors import UnavailableError


def opencl_extension(platform: Any, name: str) -> Any:
    """The raw function `name` of cl_ext.h or cl_gl.h, as `platform` implements it.

    Some platforms hand out functions that their devices lack: check CL_DEVICE_EXTENSIONS too.

    Raises ValueError for an unknown name, and `UnavailableError` if the platform lacks it.
    """
    bindings = bindings_of(opencl)
    entry = bindings.function_entry(name)
    if entry is None:
        raise ValueError(f"the OpenCL headers declare no function named {name!r}")
    address = opencl.clGetExtensionFunctionAddressForPlatform(platform, name.encode())
    if not address:
        raise UnavailableError(f"this OpenCL platform does not offer {name}")
    return bindings.typed(function_at(address), entry)
