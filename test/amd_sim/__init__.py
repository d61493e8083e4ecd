"""A simulated AMD GPU for the tests. AMD's real libraries run on it, unchanged.

An LD_PRELOAD library stands in for the kernel driver and interprets gfx1030 code.
"""
