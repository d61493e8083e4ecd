# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import curand as _raw
from ._typing.helpers import *

CURAND_3RD: int
CURAND_BINARY_SEARCH: int
CURAND_CHOOSE_BEST: int
CURAND_DEFINITION: int
CURAND_DEVICE_API: int
CURAND_DIRECTION_VECTORS_32_JOEKUO6: int
CURAND_DIRECTION_VECTORS_64_JOEKUO6: int
CURAND_DISCRETE_GAUSS: int
CURAND_FAST_REJECTION: int
CURAND_HITR: int
CURAND_ITR: int
CURAND_KNUTH: int
CURAND_M1: int
CURAND_M2: int
CURAND_ORDERING_PSEUDO_BEST: int
CURAND_ORDERING_PSEUDO_DEFAULT: int
CURAND_ORDERING_PSEUDO_DYNAMIC: int
CURAND_ORDERING_PSEUDO_LEGACY: int
CURAND_ORDERING_PSEUDO_SEEDED: int
CURAND_ORDERING_QUASI_DEFAULT: int
CURAND_POISSON: int
CURAND_REJECTION: int
CURAND_RNG_PSEUDO_DEFAULT: int
CURAND_RNG_PSEUDO_MRG32K3A: int
CURAND_RNG_PSEUDO_MT19937: int
CURAND_RNG_PSEUDO_MTGP32: int
CURAND_RNG_PSEUDO_PHILOX4_32_10: int
CURAND_RNG_PSEUDO_XORWOW: int
CURAND_RNG_QUASI_DEFAULT: int
CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: int
CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: int
CURAND_RNG_QUASI_SOBOL32: int
CURAND_RNG_QUASI_SOBOL64: int
CURAND_RNG_TEST: int
CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: int
CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: int
CURAND_STATUS_ALLOCATION_FAILED: int
CURAND_STATUS_ARCH_MISMATCH: int
CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: int
CURAND_STATUS_INITIALIZATION_FAILED: int
CURAND_STATUS_INTERNAL_ERROR: int
CURAND_STATUS_LAUNCH_FAILURE: int
CURAND_STATUS_LENGTH_NOT_MULTIPLE: int
CURAND_STATUS_NOT_INITIALIZED: int
CURAND_STATUS_OUT_OF_RANGE: int
CURAND_STATUS_PREEXISTING_FAILURE: int
CURAND_STATUS_SUCCESS: int
CURAND_STATUS_TYPE_ERROR: int
CURAND_STATUS_VERSION_MISMATCH: int
CURAND_VERSION: int
CURAND_VER_BUILD: int
CURAND_VER_MAJOR: int
CURAND_VER_MINOR: int
CURAND_VER_PATCH: int
MAJOR_VERSION: int
MINOR_VERSION: int
PATCH_LEVEL: int
cudaStream_t: _t.TypeAlias = _t.Handle[struct_CUstream_st]
@_t.c_function
def curandCreateGenerator(generator: _t.HandlePointer[struct_curandGenerator_st], rng_type: _t.Int, /) -> int:
    """curandStatus_t curandCreateGenerator(curandGenerator_t* generator, curandRngType_t rng_type)"""
@_t.c_function
def curandCreateGeneratorHost(generator: _t.HandlePointer[struct_curandGenerator_st], rng_type: _t.Int, /) -> int:
    """curandStatus_t curandCreateGeneratorHost(curandGenerator_t* generator, curandRngType_t rng_type)"""
@_t.c_function
def curandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.HandlePointer[struct_curandDiscreteDistribution_st], /) -> int:
    """curandStatus_t curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t* discrete_distribution)"""
@_t.c_function
def curandDestroyDistribution(discrete_distribution: _t.PointerTo[struct_curandDiscreteDistribution_st], /) -> int:
    """curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t discrete_distribution)"""
@_t.c_function
def curandDestroyGenerator(generator: _t.PointerTo[struct_curandGenerator_st], /) -> int:
    """curandStatus_t curandDestroyGenerator(curandGenerator_t generator)"""
curandDirectionVectorSet: _t.TypeAlias = _c.c_uint32
curandDirectionVectorSet__enumvalues: dict[int, str]
curandDirectionVectorSet_t: _t.TypeAlias = _c.c_uint32
curandDirectionVectorSet_t__enumvalues: dict[int, str]
curandDirectionVectors32_t: type[_c.Array[_c.c_uint32]]
curandDirectionVectors64_t: type[_c.Array[_c.c_uint64]]
curandDiscreteDistribution_t: _t.TypeAlias = _t.Handle[struct_curandDiscreteDistribution_st]
curandDistributionM2Shift_t: _t.TypeAlias = _t.Handle[struct_curandDistributionM2Shift_st]
curandDistributionShift_t: _t.TypeAlias = _t.Handle[struct_curandDistributionShift_st]
curandDistribution_st: _t.TypeAlias = _c.c_double
curandDistribution_t: _t.TypeAlias = _c._Pointer[_c.c_double]
@_t.c_function
def curandGenerate(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, num: _t.Int, /) -> int:
    """curandStatus_t curandGenerate(curandGenerator_t generator, unsigned int* outputPtr, size_t num)"""
@_t.c_function
def curandGenerateBinomial(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, num: _t.Int, n: _t.Int, p: _t.Float, /) -> int:
    """curandStatus_t curandGenerateBinomial(curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p)"""
@_t.c_function
def curandGenerateBinomialMethod(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, num: _t.Int, n: _t.Int, p: _t.Float, method: _t.Int, /) -> int:
    """curandStatus_t curandGenerateBinomialMethod(curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p, curandMethod_t method)"""
@_t.c_function
def curandGenerateLogNormal(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.FloatPointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """curandStatus_t curandGenerateLogNormal(curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev)"""
@_t.c_function
def curandGenerateLogNormalDouble(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.DoublePointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev)"""
@_t.c_function
def curandGenerateLongLong(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, num: _t.Int, /) -> int:
    """curandStatus_t curandGenerateLongLong(curandGenerator_t generator, unsigned long long* outputPtr, size_t num)"""
@_t.c_function
def curandGenerateNormal(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.FloatPointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """curandStatus_t curandGenerateNormal(curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev)"""
@_t.c_function
def curandGenerateNormalDouble(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.DoublePointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev)"""
@_t.c_function
def curandGeneratePoisson(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, n: _t.Int, lambda_: _t.Float, /) -> int:
    """curandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda)"""
@_t.c_function
def curandGeneratePoissonMethod(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.IntPointer, n: _t.Int, lambda_: _t.Float, method: _t.Int, /) -> int:
    """curandStatus_t curandGeneratePoissonMethod(curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda, curandMethod_t method)"""
@_t.c_function
def curandGenerateSeeds(generator: _t.PointerTo[struct_curandGenerator_st], /) -> int:
    """curandStatus_t curandGenerateSeeds(curandGenerator_t generator)"""
@_t.c_function
def curandGenerateUniform(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.FloatPointer, num: _t.Int, /) -> int:
    """curandStatus_t curandGenerateUniform(curandGenerator_t generator, float* outputPtr, size_t num)"""
@_t.c_function
def curandGenerateUniformDouble(generator: _t.PointerTo[struct_curandGenerator_st], outputPtr: _t.DoublePointer, num: _t.Int, /) -> int:
    """curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, double* outputPtr, size_t num)"""
curandGenerator_t: _t.TypeAlias = _t.Handle[struct_curandGenerator_st]
@_t.c_function
def curandGetDirectionVectors32(vectors: _t.PointerPointer, set: _t.Int, /) -> int:
    """curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t** vectors, curandDirectionVectorSet_t set)"""
@_t.c_function
def curandGetDirectionVectors64(vectors: _t.PointerPointer, set: _t.Int, /) -> int:
    """curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t** vectors, curandDirectionVectorSet_t set)"""
@_t.c_function
def curandGetProperty(type: _t.Int, value: _t.IntPointer, /) -> int:
    """curandStatus_t curandGetProperty(libraryPropertyType type, int* value)"""
@_t.c_function
def curandGetScrambleConstants32(constants: _t.PointerPointer, /) -> int:
    """curandStatus_t curandGetScrambleConstants32(unsigned int** constants)"""
@_t.c_function
def curandGetScrambleConstants64(constants: _t.PointerPointer, /) -> int:
    """curandStatus_t curandGetScrambleConstants64(unsigned long long** constants)"""
@_t.c_function
def curandGetVersion(version: _t.IntPointer, /) -> int:
    """curandStatus_t curandGetVersion(int* version)"""
curandHistogramM2K_st: _t.TypeAlias = _c.c_uint32
curandHistogramM2K_t: _t.TypeAlias = _c._Pointer[_c.c_uint32]
curandHistogramM2V_st: _t.TypeAlias = _c.c_double
curandHistogramM2V_t: _t.TypeAlias = _c._Pointer[_c.c_double]
curandHistogramM2_t: _t.TypeAlias = _t.Handle[struct_curandHistogramM2_st]
curandMethod: _t.TypeAlias = _c.c_uint32
curandMethod__enumvalues: dict[int, str]
curandMethod_t: _t.TypeAlias = _c.c_uint32
curandMethod_t__enumvalues: dict[int, str]
curandOrdering: _t.TypeAlias = _c.c_uint32
curandOrdering__enumvalues: dict[int, str]
curandOrdering_t: _t.TypeAlias = _c.c_uint32
curandOrdering_t__enumvalues: dict[int, str]
curandRngType: _t.TypeAlias = _c.c_uint32
curandRngType__enumvalues: dict[int, str]
curandRngType_t: _t.TypeAlias = _c.c_uint32
curandRngType_t__enumvalues: dict[int, str]
@_t.c_function
def curandSetGeneratorOffset(generator: _t.PointerTo[struct_curandGenerator_st], offset: _t.Int, /) -> int:
    """curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)"""
@_t.c_function
def curandSetGeneratorOrdering(generator: _t.PointerTo[struct_curandGenerator_st], order: _t.Int, /) -> int:
    """curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t order)"""
@_t.c_function
def curandSetPseudoRandomGeneratorSeed(generator: _t.PointerTo[struct_curandGenerator_st], seed: _t.Int, /) -> int:
    """curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)"""
@_t.c_function
def curandSetQuasiRandomGeneratorDimensions(generator: _t.PointerTo[struct_curandGenerator_st], num_dimensions: _t.Int, /) -> int:
    """curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned int num_dimensions)"""
@_t.c_function
def curandSetStream(generator: _t.PointerTo[struct_curandGenerator_st], stream: _t.PointerTo[struct_CUstream_st], /) -> int:
    """curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)"""
curandStatus: _t.TypeAlias = _c.c_uint32
curandStatus__enumvalues: dict[int, str]
curandStatus_t: _t.TypeAlias = _c.c_uint32
curandStatus_t__enumvalues: dict[int, str]
libraryPropertyType: _t.TypeAlias = _c.c_uint32
libraryPropertyType__enumvalues: dict[int, str]
libraryPropertyType_t: _t.TypeAlias = _c.c_uint32
libraryPropertyType_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
from .cuda import struct_CUstream_st as struct_CUstream_st
class struct_curandDiscreteDistribution_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_curandDistributionM2Shift_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_curandDistributionShift_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_curandGenerator_st(_t.Structure):
    def __init__(self) -> None: ...
class struct_curandHistogramM2_st(_t.Structure):
    def __init__(self) -> None: ...

# The values of `OUT`s.
_float_0 = _TypeVar("_float_0", default=float)
_int_0 = _TypeVar("_int_0", default=int)
_to_struct_curandDiscreteDistribution_st_0 = _TypeVar("_to_struct_curandDiscreteDistribution_st_0", default=_t.Handle[_raw.struct_curandDiscreteDistribution_st])
_to_struct_curandGenerator_st_0 = _TypeVar("_to_struct_curandGenerator_st_0", default=_t.Handle[_raw.struct_curandGenerator_st])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    CURAND_3RD: int
    CURAND_BINARY_SEARCH: int
    CURAND_CHOOSE_BEST: int
    CURAND_DEFINITION: int
    CURAND_DEVICE_API: int
    CURAND_DIRECTION_VECTORS_32_JOEKUO6: int
    CURAND_DIRECTION_VECTORS_64_JOEKUO6: int
    CURAND_DISCRETE_GAUSS: int
    CURAND_FAST_REJECTION: int
    CURAND_HITR: int
    CURAND_ITR: int
    CURAND_KNUTH: int
    CURAND_M1: int
    CURAND_M2: int
    CURAND_ORDERING_PSEUDO_BEST: int
    CURAND_ORDERING_PSEUDO_DEFAULT: int
    CURAND_ORDERING_PSEUDO_DYNAMIC: int
    CURAND_ORDERING_PSEUDO_LEGACY: int
    CURAND_ORDERING_PSEUDO_SEEDED: int
    CURAND_ORDERING_QUASI_DEFAULT: int
    CURAND_POISSON: int
    CURAND_REJECTION: int
    CURAND_RNG_PSEUDO_DEFAULT: int
    CURAND_RNG_PSEUDO_MRG32K3A: int
    CURAND_RNG_PSEUDO_MT19937: int
    CURAND_RNG_PSEUDO_MTGP32: int
    CURAND_RNG_PSEUDO_PHILOX4_32_10: int
    CURAND_RNG_PSEUDO_XORWOW: int
    CURAND_RNG_QUASI_DEFAULT: int
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: int
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: int
    CURAND_RNG_QUASI_SOBOL32: int
    CURAND_RNG_QUASI_SOBOL64: int
    CURAND_RNG_TEST: int
    CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: int
    CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: int
    CURAND_STATUS_ALLOCATION_FAILED: int
    CURAND_STATUS_ARCH_MISMATCH: int
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: int
    CURAND_STATUS_INITIALIZATION_FAILED: int
    CURAND_STATUS_INTERNAL_ERROR: int
    CURAND_STATUS_LAUNCH_FAILURE: int
    CURAND_STATUS_LENGTH_NOT_MULTIPLE: int
    CURAND_STATUS_NOT_INITIALIZED: int
    CURAND_STATUS_OUT_OF_RANGE: int
    CURAND_STATUS_PREEXISTING_FAILURE: int
    CURAND_STATUS_SUCCESS: int
    CURAND_STATUS_TYPE_ERROR: int
    CURAND_STATUS_VERSION_MISMATCH: int
    CURAND_VERSION: int
    CURAND_VER_BUILD: int
    CURAND_VER_MAJOR: int
    CURAND_VER_MINOR: int
    CURAND_VER_PATCH: int
    MAJOR_VERSION: int
    MINOR_VERSION: int
    PATCH_LEVEL: int
    cudaStream_t = _raw.cudaStream_t
    @_overload
    @staticmethod
    def curandCreateGenerator(generator: _t.HandlePointer[_raw.struct_curandGenerator_st] | _t.Items[_t.PointerTo[_raw.struct_curandGenerator_st]], rng_type: _t.Int, /) -> int:
        """curandStatus_t curandCreateGenerator(curandGenerator_t* generator, curandRngType_t rng_type)"""
    @_overload
    @staticmethod
    def curandCreateGenerator(generator: _t.AnyOut[_to_struct_curandGenerator_st_0], rng_type: _t.Int, /) -> _to_struct_curandGenerator_st_0: ...
    @_overload
    @staticmethod
    def curandCreateGeneratorHost(generator: _t.HandlePointer[_raw.struct_curandGenerator_st] | _t.Items[_t.PointerTo[_raw.struct_curandGenerator_st]], rng_type: _t.Int, /) -> int:
        """curandStatus_t curandCreateGeneratorHost(curandGenerator_t* generator, curandRngType_t rng_type)"""
    @_overload
    @staticmethod
    def curandCreateGeneratorHost(generator: _t.AnyOut[_to_struct_curandGenerator_st_0], rng_type: _t.Int, /) -> _to_struct_curandGenerator_st_0: ...
    @_overload
    @staticmethod
    def curandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.HandlePointer[_raw.struct_curandDiscreteDistribution_st] | _t.Items[_t.PointerTo[_raw.struct_curandDiscreteDistribution_st]], /) -> int:
        """curandStatus_t curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t* discrete_distribution)"""
    @_overload
    @staticmethod
    def curandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.AnyOut[_to_struct_curandDiscreteDistribution_st_0], /) -> _to_struct_curandDiscreteDistribution_st_0: ...
    @staticmethod
    def curandDestroyDistribution(discrete_distribution: _t.PointerTo[_raw.struct_curandDiscreteDistribution_st], /) -> int:
        """curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t discrete_distribution)"""
    @staticmethod
    def curandDestroyGenerator(generator: _t.PointerTo[_raw.struct_curandGenerator_st], /) -> int:
        """curandStatus_t curandDestroyGenerator(curandGenerator_t generator)"""
    curandDirectionVectorSet = _raw.curandDirectionVectorSet
    curandDirectionVectorSet__enumvalues: dict[int, str]
    curandDirectionVectorSet_t = _raw.curandDirectionVectorSet_t
    curandDirectionVectorSet_t__enumvalues: dict[int, str]
    curandDirectionVectors32_t = _raw.curandDirectionVectors32_t
    curandDirectionVectors64_t = _raw.curandDirectionVectors64_t
    curandDiscreteDistribution_t = _raw.curandDiscreteDistribution_t
    curandDistributionM2Shift_t = _raw.curandDistributionM2Shift_t
    curandDistributionShift_t = _raw.curandDistributionShift_t
    curandDistribution_st = _raw.curandDistribution_st
    curandDistribution_t = _raw.curandDistribution_t
    @_overload
    @staticmethod
    def curandGenerate(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], num: _t.Int, /) -> int:
        """curandStatus_t curandGenerate(curandGenerator_t generator, unsigned int* outputPtr, size_t num)"""
    @_overload
    @staticmethod
    def curandGenerate(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], num: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGenerateBinomial(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], num: _t.Int, n: _t.Int, p: _t.Float, /) -> int:
        """curandStatus_t curandGenerateBinomial(curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p)"""
    @_overload
    @staticmethod
    def curandGenerateBinomial(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], num: _t.Int, n: _t.Int, p: _t.Float, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGenerateBinomialMethod(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], num: _t.Int, n: _t.Int, p: _t.Float, method: _t.Int, /) -> int:
        """curandStatus_t curandGenerateBinomialMethod(curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p, curandMethod_t method)"""
    @_overload
    @staticmethod
    def curandGenerateBinomialMethod(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], num: _t.Int, n: _t.Int, p: _t.Float, method: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGenerateLogNormal(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.FloatPointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """curandStatus_t curandGenerateLogNormal(curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev)"""
    @_overload
    @staticmethod
    def curandGenerateLogNormal(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> _float_0: ...
    @_overload
    @staticmethod
    def curandGenerateLogNormalDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.DoublePointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev)"""
    @_overload
    @staticmethod
    def curandGenerateLogNormalDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> _float_0: ...
    @_overload
    @staticmethod
    def curandGenerateLongLong(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], num: _t.Int, /) -> int:
        """curandStatus_t curandGenerateLongLong(curandGenerator_t generator, unsigned long long* outputPtr, size_t num)"""
    @_overload
    @staticmethod
    def curandGenerateLongLong(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], num: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGenerateNormal(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.FloatPointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """curandStatus_t curandGenerateNormal(curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev)"""
    @_overload
    @staticmethod
    def curandGenerateNormal(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> _float_0: ...
    @_overload
    @staticmethod
    def curandGenerateNormalDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.DoublePointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev)"""
    @_overload
    @staticmethod
    def curandGenerateNormalDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> _float_0: ...
    @_overload
    @staticmethod
    def curandGeneratePoisson(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, lambda_: _t.Float, /) -> int:
        """curandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda)"""
    @_overload
    @staticmethod
    def curandGeneratePoisson(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], n: _t.Int, lambda_: _t.Float, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGeneratePoissonMethod(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, lambda_: _t.Float, method: _t.Int, /) -> int:
        """curandStatus_t curandGeneratePoissonMethod(curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda, curandMethod_t method)"""
    @_overload
    @staticmethod
    def curandGeneratePoissonMethod(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_int_0], n: _t.Int, lambda_: _t.Float, method: _t.Int, /) -> _int_0: ...
    @staticmethod
    def curandGenerateSeeds(generator: _t.PointerTo[_raw.struct_curandGenerator_st], /) -> int:
        """curandStatus_t curandGenerateSeeds(curandGenerator_t generator)"""
    @_overload
    @staticmethod
    def curandGenerateUniform(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.FloatPointer | _t.Device | _t.Items[_t.Float], num: _t.Int, /) -> int:
        """curandStatus_t curandGenerateUniform(curandGenerator_t generator, float* outputPtr, size_t num)"""
    @_overload
    @staticmethod
    def curandGenerateUniform(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], num: _t.Int, /) -> _float_0: ...
    @_overload
    @staticmethod
    def curandGenerateUniformDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.DoublePointer | _t.Device | _t.Items[_t.Float], num: _t.Int, /) -> int:
        """curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, double* outputPtr, size_t num)"""
    @_overload
    @staticmethod
    def curandGenerateUniformDouble(generator: _t.PointerTo[_raw.struct_curandGenerator_st], outputPtr: _t.AnyOut[_float_0], num: _t.Int, /) -> _float_0: ...
    curandGenerator_t = _raw.curandGenerator_t
    @_overload
    @staticmethod
    def curandGetDirectionVectors32(vectors: _t.PointerPointer | _t.Items[_t.PointerPointer], set: _t.Int, /) -> int:
        """curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t** vectors, curandDirectionVectorSet_t set)"""
    @_overload
    @staticmethod
    def curandGetDirectionVectors32(vectors: _t.AnyOut[_int_0], set: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGetDirectionVectors64(vectors: _t.PointerPointer | _t.Items[_t.PointerPointer], set: _t.Int, /) -> int:
        """curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t** vectors, curandDirectionVectorSet_t set)"""
    @_overload
    @staticmethod
    def curandGetDirectionVectors64(vectors: _t.AnyOut[_int_0], set: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGetProperty(type: _t.Int, value: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """curandStatus_t curandGetProperty(libraryPropertyType type, int* value)"""
    @_overload
    @staticmethod
    def curandGetProperty(type: _t.Int, value: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGetScrambleConstants32(constants: _t.PointerPointer | _t.Items[_t.IntPointer], /) -> int:
        """curandStatus_t curandGetScrambleConstants32(unsigned int** constants)"""
    @_overload
    @staticmethod
    def curandGetScrambleConstants32(constants: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGetScrambleConstants64(constants: _t.PointerPointer | _t.Items[_t.IntPointer], /) -> int:
        """curandStatus_t curandGetScrambleConstants64(unsigned long long** constants)"""
    @_overload
    @staticmethod
    def curandGetScrambleConstants64(constants: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def curandGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """curandStatus_t curandGetVersion(int* version)"""
    @_overload
    @staticmethod
    def curandGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    curandHistogramM2K_st = _raw.curandHistogramM2K_st
    curandHistogramM2K_t = _raw.curandHistogramM2K_t
    curandHistogramM2V_st = _raw.curandHistogramM2V_st
    curandHistogramM2V_t = _raw.curandHistogramM2V_t
    curandHistogramM2_t = _raw.curandHistogramM2_t
    curandMethod = _raw.curandMethod
    curandMethod__enumvalues: dict[int, str]
    curandMethod_t = _raw.curandMethod_t
    curandMethod_t__enumvalues: dict[int, str]
    curandOrdering = _raw.curandOrdering
    curandOrdering__enumvalues: dict[int, str]
    curandOrdering_t = _raw.curandOrdering_t
    curandOrdering_t__enumvalues: dict[int, str]
    curandRngType = _raw.curandRngType
    curandRngType__enumvalues: dict[int, str]
    curandRngType_t = _raw.curandRngType_t
    curandRngType_t__enumvalues: dict[int, str]
    @staticmethod
    def curandSetGeneratorOffset(generator: _t.PointerTo[_raw.struct_curandGenerator_st], offset: _t.Int, /) -> int:
        """curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)"""
    @staticmethod
    def curandSetGeneratorOrdering(generator: _t.PointerTo[_raw.struct_curandGenerator_st], order: _t.Int, /) -> int:
        """curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t order)"""
    @staticmethod
    def curandSetPseudoRandomGeneratorSeed(generator: _t.PointerTo[_raw.struct_curandGenerator_st], seed: _t.Int, /) -> int:
        """curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)"""
    @staticmethod
    def curandSetQuasiRandomGeneratorDimensions(generator: _t.PointerTo[_raw.struct_curandGenerator_st], num_dimensions: _t.Int, /) -> int:
        """curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned int num_dimensions)"""
    @staticmethod
    def curandSetStream(generator: _t.PointerTo[_raw.struct_curandGenerator_st], stream: _t.PointerTo[_raw.struct_CUstream_st] | _t.Stream, /) -> int:
        """curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)"""
    curandStatus = _raw.curandStatus
    curandStatus__enumvalues: dict[int, str]
    curandStatus_t = _raw.curandStatus_t
    curandStatus_t__enumvalues: dict[int, str]
    libraryPropertyType = _raw.libraryPropertyType
    libraryPropertyType__enumvalues: dict[int, str]
    libraryPropertyType_t = _raw.libraryPropertyType_t
    libraryPropertyType_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct_CUstream_st = _raw.struct_CUstream_st
    struct_curandDiscreteDistribution_st = _raw.struct_curandDiscreteDistribution_st
    struct_curandDistributionM2Shift_st = _raw.struct_curandDistributionM2Shift_st
    struct_curandDistributionShift_st = _raw.struct_curandDistributionShift_st
    struct_curandGenerator_st = _raw.struct_curandGenerator_st
    struct_curandHistogramM2_st = _raw.struct_curandHistogramM2_st
