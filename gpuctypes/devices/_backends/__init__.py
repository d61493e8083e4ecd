"""The runtimes. `interface` says what each provides, and `discovery` finds and opens them.

    CUDA      cuda.py, on cuda_like.py
    HIP       hip.py, on cuda_like.py and amd.py
    HSA       hsa.py and hsa_queue.py, on own_queues.py and amd.py
    OpenCL    opencl.py and opencl_programs.py, on own_queues.py

A backend deals in raw handles. It checks no argument that all runtimes check alike, and never
decides when something may be released: the layers above do both.
"""
