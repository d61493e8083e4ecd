"""The names of the generated modules.

Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

MODULES = (
    "amdsmi",
    "comgr",
    "cublas",
    "cuda",
    "cudart",
    "cufft",
    "cufile",
    "cupti",
    "curand",
    "cusolver",
    "cusparse",
    "hip",
    "hipblas",
    "hipfft",
    "hiprand",
    "hipsolver",
    "hipsparse",
    "hsa",
    "kfd",
    "nccl",
    "nvfatbin",
    "nvjitlink",
    "nvml",
    "nvtx",
    "nvvm",
    "opencl",
    "rccl",
    "roctx",
)

# Never run. PyInstaller follows these, and so finds the modules that we import by name.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import amdsmi as amdsmi
    from . import comgr as comgr
    from . import cublas as cublas
    from . import cuda as cuda
    from . import cudart as cudart
    from . import cufft as cufft
    from . import cufile as cufile
    from . import cupti as cupti
    from . import curand as curand
    from . import cusolver as cusolver
    from . import cusparse as cusparse
    from . import hip as hip
    from . import hipblas as hipblas
    from . import hipfft as hipfft
    from . import hiprand as hiprand
    from . import hipsolver as hipsolver
    from . import hipsparse as hipsparse
    from . import hsa as hsa
    from . import kfd as kfd
    from . import nccl as nccl
    from . import nvfatbin as nvfatbin
    from . import nvjitlink as nvjitlink
    from . import nvml as nvml
    from . import nvtx as nvtx
    from . import nvvm as nvvm
    from . import opencl as opencl
    from . import rccl as rccl
    from . import roctx as roctx
