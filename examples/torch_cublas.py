"""Multiplies torch tensors with cuBLAS, on torch's current stream."""

import torch

import gpuctypes
import gpuctypes.cublas
from gpuctypes import OUT

M, N, K = 512, 256, 128

cublas = gpuctypes.checked(gpuctypes.cublas)  # the copy that torch has loaded
a, b = torch.randn(M, K, device="cuda"), torch.randn(K, N, device="cuda")
c = torch.empty(M, N, device="cuda")

handle = cublas.cublasCreate(OUT)
cublas.cublasSetStream(handle, torch.cuda.current_stream().cuda_stream)

# cuBLAS reads a matrix column by column, so it sees each of torch's as transposed.
# With the factors swapped it computes the transpose of a @ b, which torch reads as a @ b.
plain, alpha, beta = cublas.CUBLAS_OP_N, [1.0], [0.0]  # C passes these two by pointer
cublas.cublasSgemm(handle, plain, plain, N, M, K, alpha, b, N, a, K, beta, c, N)

torch.testing.assert_close(c, a @ b, atol=1e-3, rtol=1e-3)
cublas.cublasDestroy(handle)
print(f"all {c.numel()} elements are right")
