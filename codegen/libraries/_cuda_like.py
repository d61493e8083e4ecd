"""What the pointers are for in CUDA's driver API, its runtime API and HIP, which are much alike."""

from codegen.description import shared

USER_DATA = shared(r".*\.userData")  # it is only handed back, so it may be any address
# Of the runtime API and HIP. The driver API has CUdeviceptr for these.
ON_DEVICE = shared(r".*\.(devPtr|dev_ptr|dptr)", r"\w+(MemcpyPeer|Memset)\w*\.(dst|src)")
ON_EITHER = shared(
    r"\w+Memcpy(?!Peer|[AD]toH|Hto[AD])\w*\.(dst|src)",
    r"\w+PointerGetAttributes\.ptr",
    r"\w+(Memcpy\w+Symbol\w*|GetSymbol\w+)\.symbol",
)
ON_HOST = (r"void\*\*",)  # an output that is itself a device address
RETAINED = shared(
    r"\w+Memcpy\w*Async\w*\.(dst|src)(Host)?",
    r"\w+Graph\w*Memcpy\w+\.(dst|src)",
    r"\w+HostRegister\w*\.(p|ptr|hostPtr)",
    r"\w+UserObjectCreate\.ptr",
    r".*\.userData",
)
KERNEL_PARAMETERS = shared(r"(\w+Launch\w+|struct_\w+)\.(kernelParams|args)")
_EDGES = "from|to|edgeData|dependencyData|p?[dD]ependencies|p?[dD]ependentNodes"
_COUNTED_BY_COUNT = (
    "resources|capabilities|operations|map|desc|descList|desc_list|mapInfoList|paramArray"
    "|paramsArray|dptrs|dev_ptrs|dsts|srcs|sizes|cliqueInfo"
)
_LENGTHS: dict[str, str | int] = {
    r"\w+Memcpy(?!2D|3D)\w*\.(dst|src)(Host)?": "ByteCount|sizeBytes|count|size",
    r"\w+HostRegister\w*\.(p|ptr|hostPtr)": "bytesize|size|sizeBytes",
    r"\w+MemRangeGetAttribute\.data": "dataSize|data_size",
    r"\w+Coredump[GS]etAttribute\w*\.value": "size",
    r"\w+LinkAddData\w*\.(data|image)": "size|image_size",
    r"\w+(ParamSetv\.ptr|SetupArgument\.arg)": "numbytes|size",
    r".*\.cuMask": "cuMaskSize",
    r".*\.prefetch(LocIdxs|_loc_idxs)": "numPrefetchLocs|num_prefetch_locs",
    r"\w+DeviceGet(Name|PCIBusId)\.(name|pciBusId)": "len",
    r"\w+DeviceGetLuid\.luid": 8,
    r".*\.(logBuffer|pLogBuffer)": "bufferSize",
    r"\w+LogsDumpToMemory\.buffer": "size",
    rf".*\.({_EDGES})": "p?[nN]um(Dependencies|Edges|DependentNodes)",
    r".*\.p?([nN]odes|[rR]ootNodes)": "p?[nN]um(Root)?Nodes",
    r".*\.(kernels|functions)": "numKernels|numFunctions",
    r".*\.(options|optionValues|options_ptr|option_values)": "numOptions|num_options",
    r".*\.jitOptions(Values)?": "numJitOptions",
    r".*\.libraryOption(s|Values)": "numLibraryOptions",
    r".*\.(headers|includeNames)": "numHeaders",
    r".*\.(extSemArray|paramsArray)": "numExtSems|numParams",
    r"\w+GetAttributes\.(attributes|data|dataSizes|data_sizes)": "numAttributes|num_attributes",
    r".*\.(attrs|attrsIdxs)": "numAttrs",
    r".*\.opList": "numOps",
    r".*\.launchParamsList": "numDevices",
    r"\w+GLGetDevices\w*\.p\w+Devices": r"(cuda|hip)DeviceCount",
    r"\w+SetValidDevices\.device_arr": "len",
    r"\w+TensorMapEncode\w+\.(globalDim|boxDim|elementStrides)": "tensorRank",
    r"\w+SmResourceSplit\w*\.(result|groupParams)": "nbGroups",
    rf".*\.({_COUNTED_BY_COUNT})": "count|nbResources",
}
LENGTHS = dict(zip(shared(*_LENGTHS), _LENGTHS.values(), strict=True))
