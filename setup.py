import re
from pathlib import Path

from setuptools import find_packages, setup

ROOT = Path(__file__).parent
VERSION = re.findall('__version__ = "(.+)"', (ROOT / "gpuctypes/__init__.py").read_text())[0]

setup(
    name="gpuctypes",
    version=VERSION,
    description="ctypes bindings for NVIDIA's, AMD's and OpenCL's GPU libraries",
    long_description=(ROOT / "README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT",
    python_requires=">=3.8",
    packages=[*find_packages(include=["gpuctypes", "gpuctypes.*"]), "gpuctypes._typing"],
    package_data={"": ["*.pyi", "py.typed"]},
    # NVRTC, and the headers that kernels include.
    extras_require={
        "cuda12": [f"nvidia-cuda-{part}-cu12" for part in ("nvrtc", "runtime", "cccl", "nvcc")],
        "cuda13": [f"nvidia-cuda-{part}>=13,<14" for part in ("nvrtc", "runtime", "cccl", "crt")],
    },
    classifiers=[
        "Environment :: GPU",
        "Intended Audience :: Developers",
        "Programming Language :: Python :: 3",
        "Programming Language :: Python :: Implementation :: CPython",
        "Typing :: Typed",
    ],
)
