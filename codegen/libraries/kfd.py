from codegen.description import Headers, Pinned
from codegen.libraries import _rocm

_SYSROOT = Pinned("linux-headers", "x86_64-conda-linux-gnu/sysroot/usr/include")

MODULE = _rocm.rocm_module(
    title="AMD's kernel driver, /dev/kfd: the structs and numbers for fcntl.ioctl",
    libraries=(),
    headers=("linux/kfd_ioctl.h", "linux/kfd_sysfs.h"),
    releases=(Headers("Linux 6.12", (_SYSROOT,)),),
    name_tags=True,
    version_macros=("KFD_IOCTL_MAJOR_VERSION", "KFD_IOCTL_MINOR_VERSION"),
    take_newest=("AMDKFD_COMMAND_END", r"\w+_RESERVED"),
)
