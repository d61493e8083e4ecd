"""From a call of a kernel to the backend's `Launch`.

arguments   the types that the user declared, and the checks of numbers and structs
signature   holds those types against the compiled kernel's
mangling    reads parameter types out of a C++ kernel's symbol
pointers    what may be passed for a pointer
shapes      the grid, the block and the other options
code        the text of the launch function
launches    makes that function for one kernel, and does what it leaves out
speedups    has the optional C helper make the usual launches
"""
