"""hipRAND: random numbers.

Covers ROCm 6.4, ROCm 7.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

HIPRAND_DEFAULT_MAX_BLOCK_SIZE = 256
HIPRAND_DEFAULT_MIN_WARPS_PER_EU = 1
HIPRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101
HIPRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103
HIPRAND_ORDERING_PSEUDO_BEST = 100
HIPRAND_ORDERING_PSEUDO_DEFAULT = 101
HIPRAND_ORDERING_PSEUDO_DYNAMIC = 104
HIPRAND_ORDERING_PSEUDO_LEGACY = 103
HIPRAND_ORDERING_PSEUDO_SEEDED = 102
HIPRAND_ORDERING_QUASI_DEFAULT = 201
HIPRAND_RNG_PSEUDO_DEFAULT = 400
HIPRAND_RNG_PSEUDO_MRG32K3A = 402
HIPRAND_RNG_PSEUDO_MT19937 = 404
HIPRAND_RNG_PSEUDO_MTGP32 = 403
HIPRAND_RNG_PSEUDO_PHILOX4_32_10 = 405
HIPRAND_RNG_PSEUDO_XORWOW = 401
HIPRAND_RNG_QUASI_DEFAULT = 500
HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502
HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 504
HIPRAND_RNG_QUASI_SOBOL32 = 501
HIPRAND_RNG_QUASI_SOBOL64 = 503
HIPRAND_RNG_TEST = 0
HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102
HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
HIPRAND_STATUS_ALLOCATION_FAILED = 102
HIPRAND_STATUS_ARCH_MISMATCH = 204
HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106
HIPRAND_STATUS_INITIALIZATION_FAILED = 203
HIPRAND_STATUS_INTERNAL_ERROR = 999
HIPRAND_STATUS_LAUNCH_FAILURE = 201
HIPRAND_STATUS_LENGTH_NOT_MULTIPLE = 105
HIPRAND_STATUS_NOT_IMPLEMENTED = 1000
HIPRAND_STATUS_NOT_INITIALIZED = 101
HIPRAND_STATUS_OUT_OF_RANGE = 104
HIPRAND_STATUS_PREEXISTING_FAILURE = 202
HIPRAND_STATUS_SUCCESS = 0
HIPRAND_STATUS_TYPE_ERROR = 103
HIPRAND_STATUS_VERSION_MISMATCH = 100
HIPRAND_VERSION = 300100


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="HIPRAND",
                title="hipRAND",
                stem="hiprand",
                headers=("hiprand/hiprand.h", "hiprand/hiprand_rocm.h", "hiprand/hiprand_version.h"),
                remedy="Install ROCm's hiprand package, or set ROCM_PATH",
                linux=("libhiprand.so.1",),
                windows=("hiprand.dll",),
                roots=("ROCM_PATH", "HIP_PATH"),
                wheels=("_rocm_sdk_libraries*/lib", "_rocm_sdk_libraries*/bin", "_rocm_sdk_core/lib", "_rocm_sdk_core/bin", "torch/lib"),
                places=("/opt/rocm/lib", "/opt/rocm/lib64", "/opt/rocm-*/lib", "{ProgramFiles}/AMD/ROCm/*/bin"),
                family=schema.Family(
                    name="ROCm",
                    members=("amdhip64", "hiprtc", "hsa-runtime64", "amd_comgr", "amd_smi", "roctx64", "rccl", "hipblas", "hipblaslt", "hipfft", "hiprand", "hipsolver", "hipsparse"),
                    shared_wheels=("torch",),
                    one_folder=True,
                    dlpack_device=10,
                ),
                version=schema.VersionCall(function="hiprandGetVersion", style="packed", numbers=(100000, 100, 1)),
            ),
        ),
        enums="""
hiprandDirectionVectorSet__enumvalues:
    HIPRAND_*
    DIRECTION_VECTORS_32_JOEKUO6
    SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
    DIRECTION_VECTORS_64_JOEKUO6
    SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
hiprandOrdering__enumvalues:
    HIPRAND_ORDERING_*
    PSEUDO_BEST
    PSEUDO_DEFAULT
    PSEUDO_SEEDED
    PSEUDO_LEGACY
    PSEUDO_DYNAMIC
    QUASI_DEFAULT
hiprandRngType__enumvalues:
    HIPRAND_RNG_*
    TEST
    PSEUDO_DEFAULT
    PSEUDO_XORWOW
    PSEUDO_MRG32K3A
    PSEUDO_MTGP32
    PSEUDO_MT19937
    PSEUDO_PHILOX4_32_10
    QUASI_DEFAULT
    QUASI_SOBOL32
    QUASI_SCRAMBLED_SOBOL32
    QUASI_SOBOL64
    QUASI_SCRAMBLED_SOBOL64
hiprandStatus__enumvalues:
    HIPRAND_STATUS_*
    SUCCESS
    VERSION_MISMATCH
    NOT_INITIALIZED
    ALLOCATION_FAILED
    TYPE_ERROR
    OUT_OF_RANGE
    LENGTH_NOT_MULTIPLE
    DOUBLE_PRECISION_REQUIRED
    LAUNCH_FAILURE
    PREEXISTING_FAILURE
    INITIALIZATION_FAILED
    ARCH_MISMATCH
    INTERNAL_ERROR
    NOT_IMPLEMENTED
""",
        aliases="""
__half: unsigned short
half: __half
hipStream_t: struct_ihipStream_t*
hiprandDirectionVectorSet: unsigned int
hiprandDirectionVectorSet_t: hiprandDirectionVectorSet
hiprandDirectionVectorSet_t__enumvalues: hiprandDirectionVectorSet__enumvalues
hiprandDirectionVectors32_t: unsigned int[32]
hiprandDirectionVectors64_t: unsigned long long[64]
hiprandDiscreteDistribution_st: struct_rocrand_discrete_distribution_st
hiprandDiscreteDistribution_t: hiprandDiscreteDistribution_st*
hiprandGenerator_st: struct_rocrand_generator_base_type
hiprandGenerator_t: hiprandGenerator_st*
hiprandOrdering: unsigned int
hiprandOrdering_t: hiprandOrdering
hiprandOrdering_t__enumvalues: hiprandOrdering__enumvalues
hiprandRngType: unsigned int
hiprandRngType_t: hiprandRngType
hiprandRngType_t__enumvalues: hiprandRngType__enumvalues
hiprandStatus: unsigned int
hiprandStatus_t: hiprandStatus
hiprandStatus_t__enumvalues: hiprandStatus__enumvalues
size_t: unsigned long long
""",
        records="""
struct_rocrand_discrete_distribution_st:
    unsigned int size
    unsigned int offset
    unsigned int* alias
    double* probability
    double* cdf
struct_rocrand_generator_base_type:
""",
        borrowed={"struct_ihipStream_t": ".hip"},
        functions={
            "HIPRAND": """
hiprandCreateGenerator: hiprandStatus_t, hiprandGenerator_t* generator, hiprandRngType_t rng_type
hiprandCreateGeneratorHost: hiprandStatus_t, hiprandGenerator_t* generator, hiprandRngType_t rng_type
hiprandCreatePoissonDistribution: hiprandStatus_t, double lambda, hiprandDiscreteDistribution_t* discrete_distribution
hiprandDestroyDistribution: hiprandStatus_t, hiprandDiscreteDistribution_t discrete_distribution
hiprandDestroyGenerator: hiprandStatus_t, hiprandGenerator_t generator
hiprandGenerate: hiprandStatus_t, hiprandGenerator_t generator, unsigned int* output_data, size_t n
hiprandGenerateChar: hiprandStatus_t, hiprandGenerator_t generator, unsigned char* output_data, size_t n
hiprandGenerateLogNormal: hiprandStatus_t, hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev
hiprandGenerateLogNormalDouble: hiprandStatus_t, hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev
hiprandGenerateLogNormalHalf: hiprandStatus_t, hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev
hiprandGenerateLongLong: hiprandStatus_t, hiprandGenerator_t generator, unsigned long long* output_data, size_t n
hiprandGenerateNormal: hiprandStatus_t, hiprandGenerator_t generator, float* output_data, size_t n, float mean, float stddev
hiprandGenerateNormalDouble: hiprandStatus_t, hiprandGenerator_t generator, double* output_data, size_t n, double mean, double stddev
hiprandGenerateNormalHalf: hiprandStatus_t, hiprandGenerator_t generator, half* output_data, size_t n, half mean, half stddev
hiprandGeneratePoisson: hiprandStatus_t, hiprandGenerator_t generator, unsigned int* output_data, size_t n, double lambda
hiprandGenerateSeeds: hiprandStatus_t, hiprandGenerator_t generator
hiprandGenerateShort: hiprandStatus_t, hiprandGenerator_t generator, unsigned short* output_data, size_t n
hiprandGenerateUniform: hiprandStatus_t, hiprandGenerator_t generator, float* output_data, size_t n
hiprandGenerateUniformDouble: hiprandStatus_t, hiprandGenerator_t generator, double* output_data, size_t n
hiprandGenerateUniformHalf: hiprandStatus_t, hiprandGenerator_t generator, half* output_data, size_t n
hiprandGetDirectionVectors32: hiprandStatus_t, hiprandDirectionVectors32_t** vectors, hiprandDirectionVectorSet_t set
hiprandGetDirectionVectors64: hiprandStatus_t, hiprandDirectionVectors64_t** vectors, hiprandDirectionVectorSet_t set
hiprandGetScrambleConstants32: hiprandStatus_t, const unsigned int** constants
hiprandGetScrambleConstants64: hiprandStatus_t, const unsigned long long** constants
hiprandGetVersion: hiprandStatus_t, int* version
hiprandSetGeneratorOffset: hiprandStatus_t, hiprandGenerator_t generator, unsigned long long offset
hiprandSetGeneratorOrdering: hiprandStatus_t, hiprandGenerator_t generator, hiprandOrdering_t order
hiprandSetPseudoRandomGeneratorSeed: hiprandStatus_t, hiprandGenerator_t generator, unsigned long long seed
hiprandSetQuasiRandomGeneratorDimensions: hiprandStatus_t, hiprandGenerator_t generator, unsigned int dimensions
hiprandSetStream: hiprandStatus_t, hiprandGenerator_t generator, hipStream_t stream
""",
        },
        statuses={"hiprandStatus_t": schema.StatusType(successes=(0,), names="hiprandStatus_t__enumvalues")},
        roles="""
hiprandGenerate: either output_data, retained output_data, length:n output_data
hiprandGenerateChar: either output_data, retained output_data, length:n output_data
hiprandGenerateLogNormal: either output_data, retained output_data, length:n output_data
hiprandGenerateLogNormalDouble: either output_data, retained output_data, length:n output_data
hiprandGenerateLogNormalHalf: either output_data, retained output_data, length:n output_data
hiprandGenerateLongLong: either output_data, retained output_data, length:n output_data
hiprandGenerateNormal: either output_data, retained output_data, length:n output_data
hiprandGenerateNormalDouble: either output_data, retained output_data, length:n output_data
hiprandGenerateNormalHalf: either output_data, retained output_data, length:n output_data
hiprandGeneratePoisson: either output_data, retained output_data, length:n output_data
hiprandGenerateShort: either output_data, retained output_data, length:n output_data
hiprandGenerateUniform: either output_data, retained output_data, length:n output_data
hiprandGenerateUniformDouble: either output_data, retained output_data, length:n output_data
hiprandGenerateUniformHalf: either output_data, retained output_data, length:n output_data
hiprandSetStream: stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)
