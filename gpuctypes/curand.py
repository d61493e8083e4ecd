"""cuRAND: random numbers.

Covers CUDA 12.9, CUDA 13.2.
Written by generate.sh: do not edit.
"""
# fmt: off
# ruff: noqa: E501, I001, RUF100

from . import _attach

CURAND_3RD = 11
CURAND_BINARY_SEARCH = 6
CURAND_CHOOSE_BEST = 0
CURAND_DEFINITION = 12
CURAND_DEVICE_API = 9
CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101
CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103
CURAND_DISCRETE_GAUSS = 7
CURAND_FAST_REJECTION = 10
CURAND_HITR = 3
CURAND_ITR = 1
CURAND_KNUTH = 2
CURAND_M1 = 4
CURAND_M2 = 5
CURAND_ORDERING_PSEUDO_BEST = 100
CURAND_ORDERING_PSEUDO_DEFAULT = 101
CURAND_ORDERING_PSEUDO_DYNAMIC = 104
CURAND_ORDERING_PSEUDO_LEGACY = 103
CURAND_ORDERING_PSEUDO_SEEDED = 102
CURAND_ORDERING_QUASI_DEFAULT = 201
CURAND_POISSON = 13
CURAND_REJECTION = 8
CURAND_RNG_PSEUDO_DEFAULT = 100
CURAND_RNG_PSEUDO_MRG32K3A = 121
CURAND_RNG_PSEUDO_MT19937 = 142
CURAND_RNG_PSEUDO_MTGP32 = 141
CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161
CURAND_RNG_PSEUDO_XORWOW = 101
CURAND_RNG_QUASI_DEFAULT = 200
CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202
CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204
CURAND_RNG_QUASI_SOBOL32 = 201
CURAND_RNG_QUASI_SOBOL64 = 203
CURAND_RNG_TEST = 0
CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102
CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
CURAND_STATUS_ALLOCATION_FAILED = 102
CURAND_STATUS_ARCH_MISMATCH = 204
CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106
CURAND_STATUS_INITIALIZATION_FAILED = 203
CURAND_STATUS_INTERNAL_ERROR = 999
CURAND_STATUS_LAUNCH_FAILURE = 201
CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105
CURAND_STATUS_NOT_INITIALIZED = 101
CURAND_STATUS_OUT_OF_RANGE = 104
CURAND_STATUS_PREEXISTING_FAILURE = 202
CURAND_STATUS_SUCCESS = 0
CURAND_STATUS_TYPE_ERROR = 103
CURAND_STATUS_VERSION_MISMATCH = 100
CURAND_VERSION = 10402
CURAND_VER_BUILD = 51
CURAND_VER_MAJOR = 10
CURAND_VER_MINOR = 4
CURAND_VER_PATCH = 2
MAJOR_VERSION = 0
MINOR_VERSION = 1
PATCH_LEVEL = 2


def _tables(schema):
    """Every other name is built from these. See gpuctypes/_schema.py."""
    return schema.Tables(
        libraries=(
            schema.Library(
                key="CURAND",
                title="cuRAND",
                stem="curand",
                headers=("curand.h",),
                remedy="pip install nvidia-curand (for a CUDA 12 driver, nvidia-curand-cu12)",
                linux=("libcurand.so.10",),
                windows=("curand64_10.dll",),
                roots=("CUDA_PATH", "CUDA_HOME"),
                wheels=("nvidia/cu13/lib", "nvidia/cu13/bin/x86_64", "nvidia/curand/lib", "nvidia/curand/bin", "torch/lib"),
                distribution="nvidia_curand",
                places=("/usr/local/cuda/lib64", "/usr/local/cuda-*/lib64", "/opt/cuda/lib64", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "{ProgramFiles}/NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"),
                family=schema.Family(
                    name="CUDA",
                    members=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt", "cufft", "cufile", "cupti", "curand", "cusolver", "cusparse", "nccl", "nvvm"),
                    subfolders=("extras/CUPTI/lib64", "extras/CUPTI/lib/x64", "nvvm/lib64", "nvvm/bin", "nvvm/bin/x64"),
                    shared_wheels=("nvidia/cu13", "torch"),
                    driver="CUDA",
                    dlpack_device=2,
                    named_by_major=("cudart", "nvrtc", "nvJitLink", "nvfatbin", "cublas", "cublasLt"),
                ),
                version=schema.VersionCall(function="curandGetProperty", style="property", numbers=(0, 1, 2)),
                oldest=schema.Oldest(title="CUDA 12"),
                toolkits={13: schema.Since(version=(10, 4)), 12: schema.Since(version=(10, 3, 1))},
            ),
        ),
        dependencies=(
            schema.Library(
                key="CUDA",
                title="the CUDA driver",
                stem="cuda",
                headers=("cuda.h", "cudaProfiler.h?", "cudaGL.h?", "cudaEGL.h?", "cudaVDPAU.h?"),
                remedy="Install NVIDIA's driver (in a container, start it with --gpus all)",
                linux=("libcuda.so.1",),
                windows=("nvcuda.dll",),
                places=("/usr/local/nvidia/lib64", "/usr/lib/*-linux-gnu/nvidia/current"),
                family=schema.Family(name="CUDA", dlpack_device=2),
                from_driver=True,
                stub_status=34,
                version=schema.VersionCall(function="cuDriverGetVersion", style="packed", numbers=(1000, 10)),
                oldest=schema.Oldest(title="CUDA 11", version=(11,)),
                runtime="cuda",
                optional=False,
            ),
        ),
        enums="""
curandDirectionVectorSet__enumvalues:
    CURAND_*
    DIRECTION_VECTORS_32_JOEKUO6
    SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
    DIRECTION_VECTORS_64_JOEKUO6
    SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
curandMethod__enumvalues:
    CURAND_*
    CHOOSE_BEST
    ITR
    KNUTH
    HITR
    M1
    M2
    BINARY_SEARCH
    DISCRETE_GAUSS
    REJECTION
    DEVICE_API
    FAST_REJECTION
    3RD
    DEFINITION
    POISSON
curandOrdering__enumvalues:
    CURAND_ORDERING_*
    PSEUDO_BEST
    PSEUDO_DEFAULT
    PSEUDO_SEEDED
    PSEUDO_LEGACY
    PSEUDO_DYNAMIC
    QUASI_DEFAULT
curandRngType__enumvalues:
    CURAND_RNG_*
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
curandStatus__enumvalues:
    CURAND_STATUS_*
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
libraryPropertyType_t__enumvalues:
    *
    MAJOR_VERSION
    MINOR_VERSION
    PATCH_LEVEL
""",
        aliases="""
cudaStream_t: struct_CUstream_st*
curandDirectionVectorSet: unsigned int
curandDirectionVectorSet_t: curandDirectionVectorSet
curandDirectionVectorSet_t__enumvalues: curandDirectionVectorSet__enumvalues
curandDirectionVectors32_t: unsigned int[32]
curandDirectionVectors64_t: unsigned long long[64]
curandDiscreteDistribution_t: struct_curandDiscreteDistribution_st*
curandDistributionM2Shift_t: struct_curandDistributionM2Shift_st*
curandDistributionShift_t: struct_curandDistributionShift_st*
curandDistribution_st: double
curandDistribution_t: curandDistribution_st*
curandGenerator_t: struct_curandGenerator_st*
curandHistogramM2K_st: unsigned int
curandHistogramM2K_t: curandHistogramM2K_st*
curandHistogramM2V_st: curandDistribution_st
curandHistogramM2V_t: curandHistogramM2V_st*
curandHistogramM2_t: struct_curandHistogramM2_st*
curandMethod: unsigned int
curandMethod_t: curandMethod
curandMethod_t__enumvalues: curandMethod__enumvalues
curandOrdering: unsigned int
curandOrdering_t: curandOrdering
curandOrdering_t__enumvalues: curandOrdering__enumvalues
curandRngType: unsigned int
curandRngType_t: curandRngType
curandRngType_t__enumvalues: curandRngType__enumvalues
curandStatus: unsigned int
curandStatus_t: curandStatus
curandStatus_t__enumvalues: curandStatus__enumvalues
libraryPropertyType: libraryPropertyType_t
libraryPropertyType__enumvalues: libraryPropertyType_t__enumvalues
libraryPropertyType_t: unsigned int
size_t: unsigned long long
""",
        records="""
struct_curandDiscreteDistribution_st:
struct_curandDistributionM2Shift_st:
struct_curandDistributionShift_st:
struct_curandGenerator_st:
struct_curandHistogramM2_st:
""",
        borrowed={"struct_CUstream_st": ".cuda"},
        functions={
            "CURAND": """
curandCreateGenerator: curandStatus_t, curandGenerator_t* generator, curandRngType_t rng_type
curandCreateGeneratorHost: curandStatus_t, curandGenerator_t* generator, curandRngType_t rng_type
curandCreatePoissonDistribution: curandStatus_t, double lambda, curandDiscreteDistribution_t* discrete_distribution
curandDestroyDistribution: curandStatus_t, curandDiscreteDistribution_t discrete_distribution
curandDestroyGenerator: curandStatus_t, curandGenerator_t generator
curandGenerate: curandStatus_t, curandGenerator_t generator, unsigned int* outputPtr, size_t num
curandGenerateBinomial: curandStatus_t, curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p
curandGenerateBinomialMethod: curandStatus_t, curandGenerator_t generator, unsigned int* outputPtr, size_t num, unsigned int n, double p, curandMethod_t method
curandGenerateLogNormal: curandStatus_t, curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev
curandGenerateLogNormalDouble: curandStatus_t, curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev
curandGenerateLongLong: curandStatus_t, curandGenerator_t generator, unsigned long long* outputPtr, size_t num
curandGenerateNormal: curandStatus_t, curandGenerator_t generator, float* outputPtr, size_t n, float mean, float stddev
curandGenerateNormalDouble: curandStatus_t, curandGenerator_t generator, double* outputPtr, size_t n, double mean, double stddev
curandGeneratePoisson: curandStatus_t, curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda
curandGeneratePoissonMethod: curandStatus_t, curandGenerator_t generator, unsigned int* outputPtr, size_t n, double lambda, curandMethod_t method
curandGenerateSeeds: curandStatus_t, curandGenerator_t generator
curandGenerateUniform: curandStatus_t, curandGenerator_t generator, float* outputPtr, size_t num
curandGenerateUniformDouble: curandStatus_t, curandGenerator_t generator, double* outputPtr, size_t num
curandGetDirectionVectors32: curandStatus_t, curandDirectionVectors32_t** vectors, curandDirectionVectorSet_t set
curandGetDirectionVectors64: curandStatus_t, curandDirectionVectors64_t** vectors, curandDirectionVectorSet_t set
curandGetProperty: curandStatus_t, libraryPropertyType type, int* value
curandGetScrambleConstants32: curandStatus_t, unsigned int** constants
curandGetScrambleConstants64: curandStatus_t, unsigned long long** constants
curandGetVersion: curandStatus_t, int* version
curandSetGeneratorOffset: curandStatus_t, curandGenerator_t generator, unsigned long long offset
curandSetGeneratorOrdering: curandStatus_t, curandGenerator_t generator, curandOrdering_t order
curandSetPseudoRandomGeneratorSeed: curandStatus_t, curandGenerator_t generator, unsigned long long seed
curandSetQuasiRandomGeneratorDimensions: curandStatus_t, curandGenerator_t generator, unsigned int num_dimensions
curandSetStream: curandStatus_t, curandGenerator_t generator, cudaStream_t stream
""",
        },
        statuses={"curandStatus_t": schema.StatusType(successes=(0,), names="curandStatus_t__enumvalues")},
        roles="""
curandGenerate: either outputPtr, length:num outputPtr
curandGenerateBinomial: either outputPtr, length:num outputPtr
curandGenerateBinomialMethod: either outputPtr, length:num outputPtr
curandGenerateLogNormal: either outputPtr, length:n outputPtr
curandGenerateLogNormalDouble: either outputPtr, length:n outputPtr
curandGenerateLongLong: either outputPtr, length:num outputPtr
curandGenerateNormal: either outputPtr, length:n outputPtr
curandGenerateNormalDouble: either outputPtr, length:n outputPtr
curandGeneratePoisson: either outputPtr, length:n outputPtr
curandGeneratePoissonMethod: either outputPtr, length:n outputPtr
curandGenerateUniform: either outputPtr, length:num outputPtr
curandGenerateUniformDouble: either outputPtr, length:num outputPtr
curandSetStream: stream stream
""",
    )


__getattr__, __dir__ = _attach(globals(), table_format=1)
