"""Flags that keep the pinned clang away from this machine's own headers."""

from __future__ import annotations

from .install import prefix


def system_flags(language: str) -> list[str]:
    generator = prefix("generator")
    folders = [
        generator / "lib/clang/19/include",
        generator / "x86_64-conda-linux-gnu/sysroot/usr/include",
    ]
    if language == "c++":
        library = next(generator.glob("lib/gcc/*/*/include/c++"))
        folders[:0] = [library, library / "x86_64-conda-linux-gnu"]
    standard = {"c": "gnu17", "c++": "gnu++17"}[language]
    flags = ["-x", language, f"-std={standard}", "--target=x86_64-linux-gnu", "-nostdinc"]
    return flags + [f"-isystem{folder}" for folder in folders]
