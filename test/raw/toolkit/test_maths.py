"""One result of each maths library, against NumPy, on the device layer's buffers."""

import ctypes
from ctypes import byref, c_double, c_float, c_int, c_size_t

import pytest
from toolkit_support import failure_of, on_the_gpu

import gpuctypes
from gpuctypes import cublas, cudart, cufft, curand, cusolver, cusparse

# The pinned Python has it. A GPU machine's own may not, and must still collect the other files.
numpy = pytest.importorskip("numpy")
assert_allclose, assert_array_equal = (
    numpy.testing.assert_allclose,
    numpy.testing.assert_array_equal,
)

blas, fft, rand, solver, sparse = map(
    gpuctypes.checked, (cublas, cufft, curand, cusolver, cusparse)
)
M, N, K = 48, 32, 64


def random(*shape, dtype="float32"):
    """Column by column, as BLAS lays a matrix out."""
    return numpy.random.default_rng(shape).standard_normal(shape).astype(dtype, order="F")


def upload(*arrays):
    device = gpuctypes.open_device("cuda:0")
    return [device.upload(array.T) for array in arrays]


def download(buffer, like):
    return buffer.download(numpy.empty_like(like).T).T


def created(handle_type, create, *arguments):
    handle = handle_type()
    create(handle, *arguments)
    return handle


@on_the_gpu()
def test_sgemm():
    a, b, c = random(M, K), random(K, N), random(M, N)
    on_a, on_b, on_c = upload(a, b, c)
    handle = created(blas.cublasHandle_t, blas.cublasCreate)
    plain, alpha, beta = blas.CUBLAS_OP_N, c_float(2), c_float(0.5)
    blas.cublasSgemm(handle, plain, plain, M, N, K, alpha, on_a, M, on_b, K, beta, on_c, M)
    assert_allclose(download(on_c, c), 2 * a @ b + 0.5 * c, atol=1e-4)
    error = failure_of(blas.cublasSetPointerMode, handle, 7)
    assert error.name == "CUBLAS_STATUS_INVALID_VALUE"
    blas.cublasDestroy(handle)


@on_the_gpu()
def test_an_lt_matmul_with_the_algorithm_that_it_suggests():
    a, b, c = random(M, K), random(K, N), random(M, N)
    on_a, on_b, on_c = upload(a, b, c)
    real = cudart.CUDA_R_32F
    handle = created(blas.cublasLtHandle_t, blas.cublasLtCreate)
    matmul = created(
        blas.cublasLtMatmulDesc_t, blas.cublasLtMatmulDescCreate, blas.CUBLAS_COMPUTE_32F, real
    )
    relu = ctypes.c_uint32(blas.CUBLASLT_EPILOGUE_RELU)
    blas.cublasLtMatmulDescSetAttribute(matmul, blas.CUBLASLT_MATMUL_DESC_EPILOGUE, byref(relu), 4)
    of_a, of_b, of_c = (
        created(
            blas.cublasLtMatrixLayout_t, blas.cublasLtMatrixLayoutCreate, real, *m.shape, len(m)
        )
        for m in (a, b, c)
    )
    preference = created(blas.cublasLtMatmulPreference_t, blas.cublasLtMatmulPreferenceCreate)
    best, count = blas.cublasLtMatmulHeuristicResult_t(), c_int()
    layouts = (of_a, of_b, of_c, of_c)
    blas.cublasLtMatmulAlgoGetHeuristic(handle, matmul, *layouts, preference, 1, best, count)
    assert (count.value, best.state) == (1, blas.CUBLAS_STATUS_SUCCESS)
    product = (byref(c_float(1)), on_a, of_a, on_b, of_b)
    addend = (byref(c_float(0)), on_c, of_c)
    blas.cublasLtMatmul(handle, matmul, *product, *addend, on_c, of_c, best.algo, None, 0, None)
    assert_allclose(download(on_c, c), numpy.maximum(a @ b, 0), atol=1e-4)


@on_the_gpu()
def test_a_fourier_transform():
    signal = random(256)
    expected = numpy.fft.rfft(signal).astype("complex64")
    on_signal, on_spectrum = upload(signal, numpy.zeros_like(expected))
    plan = created(fft.cufftHandle, fft.cufftPlan1d, len(signal), fft.CUFFT_R2C, 1)
    fft.cufftExecR2C(plan, on_signal, on_spectrum)
    assert_allclose(download(on_spectrum, expected), expected, atol=1e-4)
    fft.cufftDestroy(plan)
    assert failure_of(fft.cufftDestroy, plan).name == "CUFFT_INVALID_PLAN"


@on_the_gpu()
def test_a_sobol_sequence():
    # Its first dimension is the Gray code of each index, with the bits reversed.
    index = numpy.arange(1024, dtype="uint32")
    gray = index ^ (index >> 1)
    expected = sum((gray >> bit & 1) << (31 - bit) for bit in range(10))
    [numbers] = upload(index)
    kind = rand.CURAND_RNG_QUASI_SOBOL32
    generator = created(rand.curandGenerator_t, rand.curandCreateGenerator, kind)
    rand.curandGenerate(generator, numbers, len(index))
    assert_array_equal(download(numbers, index), expected)
    error = failure_of(rand.curandSetPseudoRandomGeneratorSeed, generator, 1)
    assert error.name == "CURAND_STATUS_TYPE_ERROR"


@on_the_gpu()
def test_a_linear_system():
    a, b = random(N, N, dtype="float64"), random(N, dtype="float64")
    on_a, on_b, pivots, info = upload(a, b, numpy.zeros(N, "int32"), numpy.ones(1, "int32"))
    handle, length = created(solver.cusolverDnHandle_t, solver.cusolverDnCreate), c_int()
    solver.cusolverDnDgetrf_bufferSize(handle, N, N, on_a, N, length)
    [workspace] = upload(numpy.zeros(length.value + 1))
    solver.cusolverDnDgetrf(handle, N, N, on_a, N, workspace, pivots, info)
    solver.cusolverDnDgetrs(handle, cublas.CUBLAS_OP_N, N, 1, on_a, N, pivots, on_b, N, info)
    assert info.download() == bytes(4)
    assert_allclose(download(on_b, b), numpy.linalg.solve(a, b), rtol=1e-8)


@on_the_gpu()
def test_a_sparse_matrix_times_a_vector():
    a, x, y = random(M, K, dtype="float64"), random(K, dtype="float64"), numpy.zeros(M)
    a[a < 1] = 0
    rows, columns = a.nonzero()
    starts = numpy.searchsorted(rows, range(M + 1))
    *csr, on_x, on_y = upload(starts.astype("i4"), columns.astype("i4"), a[rows, columns], x, y)
    real, index = cudart.CUDA_R_64F, sparse.CUSPARSE_INDEX_32I
    handle = created(sparse.cusparseHandle_t, sparse.cusparseCreate)
    layout = (M, K, len(rows), *csr, index, index, sparse.CUSPARSE_INDEX_BASE_ZERO, real)
    of_a = created(sparse.cusparseSpMatDescr_t, sparse.cusparseCreateCsr, *layout)
    of_x = created(sparse.cusparseDnVecDescr_t, sparse.cusparseCreateDnVec, K, on_x, real)
    of_y = created(sparse.cusparseDnVecDescr_t, sparse.cusparseCreateDnVec, M, on_y, real)
    terms = (byref(c_double(1)), of_a, of_x, byref(c_double(0)), of_y)
    plain, algorithm = sparse.CUSPARSE_OPERATION_NON_TRANSPOSE, sparse.CUSPARSE_SPMV_ALG_DEFAULT
    size = c_size_t()
    sparse.cusparseSpMV_bufferSize(handle, plain, *terms, real, algorithm, size)
    [workspace] = upload(numpy.zeros(size.value + 1, "u1"))
    sparse.cusparseSpMV(handle, plain, *terms, real, algorithm, workspace)
    assert_allclose(download(on_y, y), a @ x, atol=1e-12)
