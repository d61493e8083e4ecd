# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import roctx as _raw
from ._typing.helpers import *

ROCTX_H_: int
ROCTX_VERSION_MAJOR: int
ROCTX_VERSION_MINOR: int
@_t.c_function
def roctxMark(message: _t.CharPointer, /) -> None:
    """void roctxMarkA(const char* message)"""
@_t.c_function
def roctxMarkA(message: _t.CharPointer, /) -> None:
    """void roctxMarkA(const char* message)"""
@_t.c_function
def roctxRangePop() -> int:
    """int roctxRangePop(void)"""
@_t.c_function
def roctxRangePush(message: _t.CharPointer, /) -> int:
    """int roctxRangePushA(const char* message)"""
@_t.c_function
def roctxRangePushA(message: _t.CharPointer, /) -> int:
    """int roctxRangePushA(const char* message)"""
@_t.c_function
def roctxRangeStart(message: _t.CharPointer, /) -> int:
    """roctx_range_id_t roctxRangeStartA(const char* message)"""
@_t.c_function
def roctxRangeStartA(message: _t.CharPointer, /) -> int:
    """roctx_range_id_t roctxRangeStartA(const char* message)"""
@_t.c_function
def roctxRangeStop(id: _t.Int, /) -> None:
    """void roctxRangeStop(roctx_range_id_t id)"""
roctx_range_id_t: _t.TypeAlias = _c.c_uint64
@_t.c_function
def roctx_version_major() -> int:
    """uint32_t roctx_version_major(void)"""
@_t.c_function
def roctx_version_minor() -> int:
    """uint32_t roctx_version_minor(void)"""
uint32_t: _t.TypeAlias = _c.c_uint32
uint64_t: _t.TypeAlias = _c.c_uint64

# The values of `OUT`s.

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    ROCTX_H_: int
    ROCTX_VERSION_MAJOR: int
    ROCTX_VERSION_MINOR: int
    @staticmethod
    def roctxMark(message: _t.Text, /) -> None:
        """void roctxMarkA(const char* message)"""
    @staticmethod
    def roctxMarkA(message: _t.Text, /) -> None:
        """void roctxMarkA(const char* message)"""
    @staticmethod
    def roctxRangePop() -> int:
        """int roctxRangePop(void)"""
    @staticmethod
    def roctxRangePush(message: _t.Text, /) -> int:
        """int roctxRangePushA(const char* message)"""
    @staticmethod
    def roctxRangePushA(message: _t.Text, /) -> int:
        """int roctxRangePushA(const char* message)"""
    @staticmethod
    def roctxRangeStart(message: _t.Text, /) -> int:
        """roctx_range_id_t roctxRangeStartA(const char* message)"""
    @staticmethod
    def roctxRangeStartA(message: _t.Text, /) -> int:
        """roctx_range_id_t roctxRangeStartA(const char* message)"""
    @staticmethod
    def roctxRangeStop(id: _t.Int, /) -> None:
        """void roctxRangeStop(roctx_range_id_t id)"""
    roctx_range_id_t = _raw.roctx_range_id_t
    @staticmethod
    def roctx_version_major() -> int:
        """uint32_t roctx_version_major(void)"""
    @staticmethod
    def roctx_version_minor() -> int:
        """uint32_t roctx_version_minor(void)"""
    uint32_t = _raw.uint32_t
    uint64_t = _raw.uint64_t
