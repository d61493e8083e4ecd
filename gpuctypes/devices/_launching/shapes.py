"""A launch's grid, block and options, checked against what the kernel and the device allow."""

from __future__ import annotations

import operator
from typing import Any

from .._backends.interface import Limits, Shape, Size3
from .arguments import byte_count

_MOST_THREADS = 2**64 - 1


def make_shape(
    where: str,
    limits: Limits,
    grid: Any,
    block: Any,
    shared_memory: Any = 0,
    cluster: Any = None,
    cooperative: Any = False,
    attributes: Any = None,
) -> Shape:
    """`where` names the kernel and the device, for errors."""
    (grid, grid_dimensions), (block, dimensions) = size3("grid", grid), size3("block", block)
    shared_memory = byte_count("shared_memory", shared_memory)
    if shared_memory and limits.no_shared_memory:
        raise ValueError(limits.no_shared_memory)
    if cooperative not in (False, True):
        raise TypeError(f"cooperative must be True or False, not {cooperative!r}")
    if cooperative and limits.no_cooperative:
        raise ValueError(f"{where} cannot take cooperative=True: {limits.no_cooperative}")
    if cluster is not None:
        cluster = _cluster(where, limits, cluster, grid)
    if not isinstance(attributes, (list, tuple, type(None))):
        raise TypeError(f"attributes must be a list, not {type(attributes).__name__}")
    if attributes and limits.no_attributes:
        raise ValueError(f"{where} cannot take attributes=: {limits.no_attributes}")
    _check_limits(where, limits, grid, block, shared_memory)
    dimensions = max(dimensions, grid_dimensions)
    options = (shared_memory, cluster, bool(cooperative), tuple(attributes or ()))
    return Shape(grid, block, dimensions, *options)


def size3(what: str, size: Any) -> tuple[Size3, int]:
    """Also gives how many dimensions were named."""
    try:
        sizes = list(map(operator.index, size if hasattr(size, "__len__") else (size,)))
    except TypeError:
        raise TypeError(f"{what} must be an integer, or up to three, not {size!r}") from None
    if not 1 <= len(sizes) <= 3 or min(sizes) < 1:
        raise ValueError(f"{what} must be one to three positive integers, not {size!r}")
    x, y, z, *_ = *sizes, 1, 1
    return (x, y, z), len(sizes)


def largest_grid(limits: Limits, block: Size3) -> Size3:
    """Any grid within it is allowed. Some larger ones are too."""
    x, y, z = (min(most, limits.work_items // size) for most, size in zip(limits.grid, block))
    return min(x, 2**31), min(y, 2**16), min(z, 2**16 // (block[0] * block[1] * block[2]))


def _cluster(where: str, limits: Limits, cluster: Any, grid: Size3) -> Size3:
    sizes, _ = size3("cluster", cluster)
    if limits.no_cluster:
        raise ValueError(f"{where} cannot take cluster=: {limits.no_cluster}")
    if any(blocks % size for blocks, size in zip(grid, sizes)):
        raise ValueError(f"the grid {grid} is no multiple of the cluster {sizes}")
    return sizes


def _check_limits(where: str, limits: Limits, grid: Size3, block: Size3, shared: int) -> None:
    def refuse(what: str, value: int, limit: int) -> ValueError:
        return ValueError(f"{what} is {value}, but {where} allows {limit}")

    if limits.required_block not in (block, None):
        raise ValueError(
            f"the block is {block}, but the reqd_work_group_size of {where} is "
            f"{limits.required_block}"
        )
    threads = block[0] * block[1] * block[2]
    if threads > limits.threads:
        raise refuse("a block's thread count", threads, limits.threads)
    if shared and shared > limits.shared_memory:
        raise refuse("shared_memory", shared, limits.shared_memory)
    for axis, blocks, size, most_blocks, most in zip("xyz", grid, block, limits.grid, limits.block):
        if size > most:
            raise refuse(f"the block's {axis}", size, most)
        if blocks > most_blocks:
            raise refuse(f"the grid's {axis}", blocks, most_blocks)
        if blocks * size > limits.work_items:
            raise refuse(f"grid times block in {axis}", blocks * size, limits.work_items)
    if (total := threads * grid[0] * grid[1] * grid[2]) > _MOST_THREADS:
        raise refuse("the thread count of the whole grid", total, _MOST_THREADS)
