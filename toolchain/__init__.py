"""Pinned tools, headers and libraries, installed on first use into a cache folder. Not shipped.

Runs on the machine's own Python, so it uses the standard library alone until it has py-rattler.
"""

from .install import prefix
from .pins import PinUnavailableError, ToolchainError

__all__ = ["PinUnavailableError", "ToolchainError", "prefix"]
