# Written by generate.sh: do not edit.
# fmt: off
# ruff: noqa
# mypy: disable-error-code="overload-overlap, overload-cannot-match"

import ctypes as _c
from collections.abc import Callable as _Callable
from typing import Any as _Any, overload as _overload
from typing_extensions import TypeVar as _TypeVar

from . import _typing as _t
from . import hiprand as _raw
from ._typing.helpers import *

HIPRAND_DEFAULT_MAX_BLOCK_SIZE: int
HIPRAND_DEFAULT_MIN_WARPS_PER_EU: int
HIPRAND_DIRECTION_VECTORS_32_JOEKUO6: int
HIPRAND_DIRECTION_VECTORS_64_JOEKUO6: int
HIPRAND_ORDERING_PSEUDO_BEST: int
HIPRAND_ORDERING_PSEUDO_DEFAULT: int
HIPRAND_ORDERING_PSEUDO_DYNAMIC: int
HIPRAND_ORDERING_PSEUDO_LEGACY: int
HIPRAND_ORDERING_PSEUDO_SEEDED: int
HIPRAND_ORDERING_QUASI_DEFAULT: int
HIPRAND_RNG_PSEUDO_DEFAULT: int
HIPRAND_RNG_PSEUDO_MRG32K3A: int
HIPRAND_RNG_PSEUDO_MT19937: int
HIPRAND_RNG_PSEUDO_MTGP32: int
HIPRAND_RNG_PSEUDO_PHILOX4_32_10: int
HIPRAND_RNG_PSEUDO_XORWOW: int
HIPRAND_RNG_QUASI_DEFAULT: int
HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: int
HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: int
HIPRAND_RNG_QUASI_SOBOL32: int
HIPRAND_RNG_QUASI_SOBOL64: int
HIPRAND_RNG_TEST: int
HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: int
HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: int
HIPRAND_STATUS_ALLOCATION_FAILED: int
HIPRAND_STATUS_ARCH_MISMATCH: int
HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED: int
HIPRAND_STATUS_INITIALIZATION_FAILED: int
HIPRAND_STATUS_INTERNAL_ERROR: int
HIPRAND_STATUS_LAUNCH_FAILURE: int
HIPRAND_STATUS_LENGTH_NOT_MULTIPLE: int
HIPRAND_STATUS_NOT_IMPLEMENTED: int
HIPRAND_STATUS_NOT_INITIALIZED: int
HIPRAND_STATUS_OUT_OF_RANGE: int
HIPRAND_STATUS_PREEXISTING_FAILURE: int
HIPRAND_STATUS_SUCCESS: int
HIPRAND_STATUS_TYPE_ERROR: int
HIPRAND_STATUS_VERSION_MISMATCH: int
HIPRAND_VERSION: int
__half: _t.TypeAlias = _c.c_uint16
half: _t.TypeAlias = _c.c_uint16
hipStream_t: _t.TypeAlias = _t.Handle[struct_ihipStream_t]
@_t.c_function
def hiprandCreateGenerator(generator: _t.HandlePointer[struct_rocrand_generator_base_type], rng_type: _t.Int, /) -> int:
    """hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t* generator, hiprandRngType_t rng_type)"""
@_t.c_function
def hiprandCreateGeneratorHost(generator: _t.HandlePointer[struct_rocrand_generator_base_type], rng_type: _t.Int, /) -> int:
    """hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t* generator, hiprandRngType_t rng_type)"""
@_t.c_function
def hiprandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.HandlePointer[struct_rocrand_discrete_distribution_st], /) -> int:
    """hiprandStatus_t hiprandCreatePoissonDistribution(double lambda, hiprandDiscreteDistribution_t* discrete_distribution)"""
@_t.c_function
def hiprandDestroyDistribution(discrete_distribution: _t.PointerTo[struct_rocrand_discrete_distribution_st], /) -> int:
    """hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t discrete_distribution)"""
@_t.c_function
def hiprandDestroyGenerator(generator: _t.PointerTo[struct_rocrand_generator_base_type], /) -> int:
    """hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator)"""
hiprandDirectionVectorSet: _t.TypeAlias = _c.c_uint32
hiprandDirectionVectorSet__enumvalues: dict[int, str]
hiprandDirectionVectorSet_t: _t.TypeAlias = _c.c_uint32
hiprandDirectionVectorSet_t__enumvalues: dict[int, str]
hiprandDirectionVectors32_t: type[_c.Array[_c.c_uint32]]
hiprandDirectionVectors64_t: type[_c.Array[_c.c_uint64]]
hiprandDiscreteDistribution_st: _t.TypeAlias = struct_rocrand_discrete_distribution_st
hiprandDiscreteDistribution_t: _t.TypeAlias = _t.Handle[struct_rocrand_discrete_distribution_st]
@_t.c_function
def hiprandGenerate(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned int* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateChar(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator, unsigned char* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateLogNormal(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.FloatPointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev)"""
@_t.c_function
def hiprandGenerateLogNormalDouble(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.DoublePointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev)"""
@_t.c_function
def hiprandGenerateLogNormalHalf(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, mean: _t.Int, stddev: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev)"""
@_t.c_function
def hiprandGenerateLongLong(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator, unsigned long long* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateNormal(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.FloatPointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev)"""
@_t.c_function
def hiprandGenerateNormalDouble(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.DoublePointer, n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
    """hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev)"""
@_t.c_function
def hiprandGenerateNormalHalf(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, mean: _t.Int, stddev: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev)"""
@_t.c_function
def hiprandGeneratePoisson(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, lambda_: _t.Float, /) -> int:
    """hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned int* output_data, size_t n, double lambda)"""
@_t.c_function
def hiprandGenerateSeeds(generator: _t.PointerTo[struct_rocrand_generator_base_type], /) -> int:
    """hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator)"""
@_t.c_function
def hiprandGenerateShort(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator, unsigned short* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateUniform(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.FloatPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateUniformDouble(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.DoublePointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator, double* output_data, size_t n)"""
@_t.c_function
def hiprandGenerateUniformHalf(generator: _t.PointerTo[struct_rocrand_generator_base_type], output_data: _t.IntPointer, n: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator, half* output_data, size_t n)"""
hiprandGenerator_st: _t.TypeAlias = struct_rocrand_generator_base_type
hiprandGenerator_t: _t.TypeAlias = _t.Handle[struct_rocrand_generator_base_type]
@_t.c_function
def hiprandGetDirectionVectors32(vectors: _t.PointerPointer, set: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t** vectors, hiprandDirectionVectorSet_t set)"""
@_t.c_function
def hiprandGetDirectionVectors64(vectors: _t.PointerPointer, set: _t.Int, /) -> int:
    """hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t** vectors, hiprandDirectionVectorSet_t set)"""
@_t.c_function
def hiprandGetScrambleConstants32(constants: _t.PointerPointer, /) -> int:
    """hiprandStatus_t hiprandGetScrambleConstants32(const unsigned int** constants)"""
@_t.c_function
def hiprandGetScrambleConstants64(constants: _t.PointerPointer, /) -> int:
    """hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long** constants)"""
@_t.c_function
def hiprandGetVersion(version: _t.IntPointer, /) -> int:
    """hiprandStatus_t hiprandGetVersion(int* version)"""
hiprandOrdering: _t.TypeAlias = _c.c_uint32
hiprandOrdering__enumvalues: dict[int, str]
hiprandOrdering_t: _t.TypeAlias = _c.c_uint32
hiprandOrdering_t__enumvalues: dict[int, str]
hiprandRngType: _t.TypeAlias = _c.c_uint32
hiprandRngType__enumvalues: dict[int, str]
hiprandRngType_t: _t.TypeAlias = _c.c_uint32
hiprandRngType_t__enumvalues: dict[int, str]
@_t.c_function
def hiprandSetGeneratorOffset(generator: _t.PointerTo[struct_rocrand_generator_base_type], offset: _t.Int, /) -> int:
    """hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset)"""
@_t.c_function
def hiprandSetGeneratorOrdering(generator: _t.PointerTo[struct_rocrand_generator_base_type], order: _t.Int, /) -> int:
    """hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t order)"""
@_t.c_function
def hiprandSetPseudoRandomGeneratorSeed(generator: _t.PointerTo[struct_rocrand_generator_base_type], seed: _t.Int, /) -> int:
    """hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long seed)"""
@_t.c_function
def hiprandSetQuasiRandomGeneratorDimensions(generator: _t.PointerTo[struct_rocrand_generator_base_type], dimensions: _t.Int, /) -> int:
    """hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator, unsigned int dimensions)"""
@_t.c_function
def hiprandSetStream(generator: _t.PointerTo[struct_rocrand_generator_base_type], stream: _t.PointerTo[struct_ihipStream_t], /) -> int:
    """hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream)"""
hiprandStatus: _t.TypeAlias = _c.c_uint32
hiprandStatus__enumvalues: dict[int, str]
hiprandStatus_t: _t.TypeAlias = _c.c_uint32
hiprandStatus_t__enumvalues: dict[int, str]
size_t: _t.TypeAlias = _c.c_uint64
from .hip import struct_ihipStream_t as struct_ihipStream_t
class struct_rocrand_discrete_distribution_st(_t.Structure):
    size: _t.IntField
    offset: _t.IntField
    alias: _t.Field[_c._Pointer[_c.c_uint32], _t.AnyPointer]
    probability: _t.Field[_c._Pointer[_c.c_double], _t.AnyPointer]
    cdf: _t.Field[_c._Pointer[_c.c_double], _t.AnyPointer]
    def __init__(self, size: _t.Int = ..., offset: _t.Int = ..., alias: _t.AnyPointer = ..., probability: _t.AnyPointer = ..., cdf: _t.AnyPointer = ...) -> None: ...
class struct_rocrand_generator_base_type(_t.Structure):
    def __init__(self) -> None: ...

# The values of `OUT`s.
_int_0 = _TypeVar("_int_0", default=int)
_to_struct_rocrand_discrete_distribution_st_0 = _TypeVar("_to_struct_rocrand_discrete_distribution_st_0", default=_t.Handle[_raw.struct_rocrand_discrete_distribution_st])
_to_struct_rocrand_generator_base_type_0 = _TypeVar("_to_struct_rocrand_generator_base_type_0", default=_t.Handle[_raw.struct_rocrand_generator_base_type])

# What gpuctypes.checked gives for this module.
_checked: _Checked
class _Checked(_t.Checked):
    HIPRAND_DEFAULT_MAX_BLOCK_SIZE: int
    HIPRAND_DEFAULT_MIN_WARPS_PER_EU: int
    HIPRAND_DIRECTION_VECTORS_32_JOEKUO6: int
    HIPRAND_DIRECTION_VECTORS_64_JOEKUO6: int
    HIPRAND_ORDERING_PSEUDO_BEST: int
    HIPRAND_ORDERING_PSEUDO_DEFAULT: int
    HIPRAND_ORDERING_PSEUDO_DYNAMIC: int
    HIPRAND_ORDERING_PSEUDO_LEGACY: int
    HIPRAND_ORDERING_PSEUDO_SEEDED: int
    HIPRAND_ORDERING_QUASI_DEFAULT: int
    HIPRAND_RNG_PSEUDO_DEFAULT: int
    HIPRAND_RNG_PSEUDO_MRG32K3A: int
    HIPRAND_RNG_PSEUDO_MT19937: int
    HIPRAND_RNG_PSEUDO_MTGP32: int
    HIPRAND_RNG_PSEUDO_PHILOX4_32_10: int
    HIPRAND_RNG_PSEUDO_XORWOW: int
    HIPRAND_RNG_QUASI_DEFAULT: int
    HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: int
    HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: int
    HIPRAND_RNG_QUASI_SOBOL32: int
    HIPRAND_RNG_QUASI_SOBOL64: int
    HIPRAND_RNG_TEST: int
    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: int
    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: int
    HIPRAND_STATUS_ALLOCATION_FAILED: int
    HIPRAND_STATUS_ARCH_MISMATCH: int
    HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED: int
    HIPRAND_STATUS_INITIALIZATION_FAILED: int
    HIPRAND_STATUS_INTERNAL_ERROR: int
    HIPRAND_STATUS_LAUNCH_FAILURE: int
    HIPRAND_STATUS_LENGTH_NOT_MULTIPLE: int
    HIPRAND_STATUS_NOT_IMPLEMENTED: int
    HIPRAND_STATUS_NOT_INITIALIZED: int
    HIPRAND_STATUS_OUT_OF_RANGE: int
    HIPRAND_STATUS_PREEXISTING_FAILURE: int
    HIPRAND_STATUS_SUCCESS: int
    HIPRAND_STATUS_TYPE_ERROR: int
    HIPRAND_STATUS_VERSION_MISMATCH: int
    HIPRAND_VERSION: int
    half = _raw.half
    hipStream_t = _raw.hipStream_t
    @_overload
    @staticmethod
    def hiprandCreateGenerator(generator: _t.HandlePointer[_raw.struct_rocrand_generator_base_type] | _t.Items[_t.PointerTo[_raw.struct_rocrand_generator_base_type]], rng_type: _t.Int, /) -> int:
        """hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t* generator, hiprandRngType_t rng_type)"""
    @_overload
    @staticmethod
    def hiprandCreateGenerator(generator: _t.AnyOut[_to_struct_rocrand_generator_base_type_0], rng_type: _t.Int, /) -> _to_struct_rocrand_generator_base_type_0: ...
    @_overload
    @staticmethod
    def hiprandCreateGeneratorHost(generator: _t.HandlePointer[_raw.struct_rocrand_generator_base_type] | _t.Items[_t.PointerTo[_raw.struct_rocrand_generator_base_type]], rng_type: _t.Int, /) -> int:
        """hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t* generator, hiprandRngType_t rng_type)"""
    @_overload
    @staticmethod
    def hiprandCreateGeneratorHost(generator: _t.AnyOut[_to_struct_rocrand_generator_base_type_0], rng_type: _t.Int, /) -> _to_struct_rocrand_generator_base_type_0: ...
    @_overload
    @staticmethod
    def hiprandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.HandlePointer[_raw.struct_rocrand_discrete_distribution_st] | _t.Items[_t.PointerTo[_raw.struct_rocrand_discrete_distribution_st]], /) -> int:
        """hiprandStatus_t hiprandCreatePoissonDistribution(double lambda, hiprandDiscreteDistribution_t* discrete_distribution)"""
    @_overload
    @staticmethod
    def hiprandCreatePoissonDistribution(lambda_: _t.Float, discrete_distribution: _t.AnyOut[_to_struct_rocrand_discrete_distribution_st_0], /) -> _to_struct_rocrand_discrete_distribution_st_0: ...
    @staticmethod
    def hiprandDestroyDistribution(discrete_distribution: _t.PointerTo[_raw.struct_rocrand_discrete_distribution_st], /) -> int:
        """hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t discrete_distribution)"""
    @staticmethod
    def hiprandDestroyGenerator(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], /) -> int:
        """hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator)"""
    hiprandDirectionVectorSet = _raw.hiprandDirectionVectorSet
    hiprandDirectionVectorSet__enumvalues: dict[int, str]
    hiprandDirectionVectorSet_t = _raw.hiprandDirectionVectorSet_t
    hiprandDirectionVectorSet_t__enumvalues: dict[int, str]
    hiprandDirectionVectors32_t = _raw.hiprandDirectionVectors32_t
    hiprandDirectionVectors64_t = _raw.hiprandDirectionVectors64_t
    hiprandDiscreteDistribution_st = _raw.hiprandDiscreteDistribution_st
    hiprandDiscreteDistribution_t = _raw.hiprandDiscreteDistribution_t
    @staticmethod
    def hiprandGenerate(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned int* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateChar(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateChar(hiprandGenerator_t generator, unsigned char* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateLogNormal(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.FloatPointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev)"""
    @staticmethod
    def hiprandGenerateLogNormalDouble(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.DoublePointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev)"""
    @staticmethod
    def hiprandGenerateLogNormalHalf(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, mean: _t.Int, stddev: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateLogNormalHalf(hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev)"""
    @staticmethod
    def hiprandGenerateLongLong(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator, unsigned long long* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateNormal(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.FloatPointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev)"""
    @staticmethod
    def hiprandGenerateNormalDouble(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.DoublePointer | _t.Device | _t.Items[_t.Float], n: _t.Int, mean: _t.Float, stddev: _t.Float, /) -> int:
        """hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev)"""
    @staticmethod
    def hiprandGenerateNormalHalf(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, mean: _t.Int, stddev: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateNormalHalf(hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev)"""
    @staticmethod
    def hiprandGeneratePoisson(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, lambda_: _t.Float, /) -> int:
        """hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned int* output_data, size_t n, double lambda)"""
    @staticmethod
    def hiprandGenerateSeeds(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], /) -> int:
        """hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator)"""
    @staticmethod
    def hiprandGenerateShort(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateShort(hiprandGenerator_t generator, unsigned short* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateUniform(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.FloatPointer | _t.Device | _t.Items[_t.Float], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateUniformDouble(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.DoublePointer | _t.Device | _t.Items[_t.Float], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator, double* output_data, size_t n)"""
    @staticmethod
    def hiprandGenerateUniformHalf(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], output_data: _t.IntPointer | _t.Device | _t.Items[_t.Int], n: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGenerateUniformHalf(hiprandGenerator_t generator, half* output_data, size_t n)"""
    hiprandGenerator_st = _raw.hiprandGenerator_st
    hiprandGenerator_t = _raw.hiprandGenerator_t
    @_overload
    @staticmethod
    def hiprandGetDirectionVectors32(vectors: _t.PointerPointer | _t.Items[_t.PointerPointer], set: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t** vectors, hiprandDirectionVectorSet_t set)"""
    @_overload
    @staticmethod
    def hiprandGetDirectionVectors32(vectors: _t.AnyOut[_int_0], set: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprandGetDirectionVectors64(vectors: _t.PointerPointer | _t.Items[_t.PointerPointer], set: _t.Int, /) -> int:
        """hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t** vectors, hiprandDirectionVectorSet_t set)"""
    @_overload
    @staticmethod
    def hiprandGetDirectionVectors64(vectors: _t.AnyOut[_int_0], set: _t.Int, /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprandGetScrambleConstants32(constants: _t.PointerPointer | _t.Items[_t.IntPointer], /) -> int:
        """hiprandStatus_t hiprandGetScrambleConstants32(const unsigned int** constants)"""
    @_overload
    @staticmethod
    def hiprandGetScrambleConstants32(constants: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprandGetScrambleConstants64(constants: _t.PointerPointer | _t.Items[_t.IntPointer], /) -> int:
        """hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long** constants)"""
    @_overload
    @staticmethod
    def hiprandGetScrambleConstants64(constants: _t.AnyOut[_int_0], /) -> _int_0: ...
    @_overload
    @staticmethod
    def hiprandGetVersion(version: _t.IntPointer | _t.Items[_t.Int], /) -> int:
        """hiprandStatus_t hiprandGetVersion(int* version)"""
    @_overload
    @staticmethod
    def hiprandGetVersion(version: _t.AnyOut[_int_0], /) -> _int_0: ...
    hiprandOrdering = _raw.hiprandOrdering
    hiprandOrdering__enumvalues: dict[int, str]
    hiprandOrdering_t = _raw.hiprandOrdering_t
    hiprandOrdering_t__enumvalues: dict[int, str]
    hiprandRngType = _raw.hiprandRngType
    hiprandRngType__enumvalues: dict[int, str]
    hiprandRngType_t = _raw.hiprandRngType_t
    hiprandRngType_t__enumvalues: dict[int, str]
    @staticmethod
    def hiprandSetGeneratorOffset(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], offset: _t.Int, /) -> int:
        """hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset)"""
    @staticmethod
    def hiprandSetGeneratorOrdering(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], order: _t.Int, /) -> int:
        """hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t order)"""
    @staticmethod
    def hiprandSetPseudoRandomGeneratorSeed(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], seed: _t.Int, /) -> int:
        """hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long seed)"""
    @staticmethod
    def hiprandSetQuasiRandomGeneratorDimensions(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], dimensions: _t.Int, /) -> int:
        """hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator, unsigned int dimensions)"""
    @staticmethod
    def hiprandSetStream(generator: _t.PointerTo[_raw.struct_rocrand_generator_base_type], stream: _t.PointerTo[_raw.struct_ihipStream_t] | _t.Stream, /) -> int:
        """hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream)"""
    hiprandStatus = _raw.hiprandStatus
    hiprandStatus__enumvalues: dict[int, str]
    hiprandStatus_t = _raw.hiprandStatus_t
    hiprandStatus_t__enumvalues: dict[int, str]
    size_t = _raw.size_t
    struct_ihipStream_t = _raw.struct_ihipStream_t
    struct_rocrand_discrete_distribution_st = _raw.struct_rocrand_discrete_distribution_st
    struct_rocrand_generator_base_type = _raw.struct_rocrand_generator_base_type
