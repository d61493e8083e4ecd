import zlib
from pathlib import Path

from setuptools import Extension, setup

VERSION = "0.6.0"  # of the one gpuctypes that will use it
SOURCE = "gpuctypes_speedups.c"
CHECKSUM = zlib.crc32(Path(__file__).with_name(SOURCE).read_text().encode())

setup(
    name="gpuctypes-speedups",
    version=VERSION,
    description="An optional C helper that makes gpuctypes' checked calls and launches quicker",
    license="MIT",
    python_requires=">=3.11",
    ext_modules=[
        Extension(
            "gpuctypes_speedups",
            [SOURCE],
            define_macros=[("VERSION", f'"{VERSION}+{CHECKSUM:08x}"')],
            extra_compile_args=["-O3", "-fno-plt"],
            py_limited_api=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
