from codegen.description import (
    Headers,
    Installed,
    Library,
    Lifetime,
    Module,
    Pinned,
    Status,
    VersionCall,
)
from codegen.libraries import _nvidia, _rocm

LOADER = Library(
    key="OPENCL",
    title="the OpenCL loader",
    stem="OpenCL",
    headers=("CL/cl.h", "CL/cl_platform.h", "CL/cl_ext.h", "CL/cl_gl.h", "CL/cl_version.h"),
    linux=("libOpenCL.so.1",),
    windows=("OpenCL.dll",),
    macos=("/System/Library/Frameworks/OpenCL.framework/OpenCL",),  # not a file on disk
    roots=_rocm.ROOTS + _nvidia.ROOTS,
    places=_rocm.PLACES + _nvidia.PLACES,
    version=VersionCall("clGetPlatformInfo", "platforms"),
    runtime="opencl",
    optional=False,
    remedy="Install a loader and a driver (Debian: ocl-icd-libopencl1 and pocl-opencl-icd)",
)

MODULE = Module(
    title="OpenCL and its extensions",
    sdk="opencl",
    libraries=(LOADER,),
    releases=(Headers("OpenCL 3.0", (Pinned("opencl-headers", "include"),)),),
    installed=Installed("an installed OpenCL"),
    # The headers declare the deprecated calls whatever the target version.
    flags=("-DCL_TARGET_OPENCL_VERSION=300",),
    advice={
        "cl.*": "If it is an extension, get it with gpuctypes.opencl_extension(platform, name)."
    },
    statuses=(
        Status(
            "cl_int",
            ("CL_SUCCESS",),
            # The codes are macros, and these others share their numbers.
            names="(?!.*(_MIN|_END_|_AVC_|BUILD_(NONE|ERROR|IN_PROGRESS)))CL_.*",
            negative=True,
            parameter="errcode_ret",
        ),
    ),
    hints={
        "CL_PLATFORM_NOT_FOUND_KHR": (
            "The OpenCL loader has no driver. Install your GPU vendor's, or PoCL for the CPU "
            "(Debian: pocl-opencl-icd; conda-forge: pocl). Drivers are listed in "
            "/etc/OpenCL/vendors, or in the folder that OCL_ICD_VENDORS names."
        ),
        "CL_BUILD_PROGRAM_FAILURE": "clGetProgramBuildInfo(CL_PROGRAM_BUILD_LOG) has the messages.",
        "CL_INVALID_WORK_GROUP_SIZE": (
            "The local size must divide the global size, and suit the kernel and the device."
        ),
    },
    callbacks={
        "clBuildProgram.pfn_notify": Lifetime.ONCE,
        "clCompileProgram.pfn_notify": Lifetime.ONCE,
        "clEnqueueNativeKernel.user_func": Lifetime.ONCE,
        "clEnqueueSVMFree.pfn_free_func": Lifetime.ONCE,
        "clEnqueueSVMFreeARM.pfn_free_func": Lifetime.ONCE,
        "clLinkProgram.pfn_notify": Lifetime.ONCE,
        "clSetContextDestructorCallback.pfn_notify": Lifetime.ONCE,
        "clSetEventCallback.pfn_notify": Lifetime.ONCE,
        "clSetMemObjectDestructorAPPLE.pfn_notify": Lifetime.ONCE,
        "clSetMemObjectDestructorCallback.pfn_notify": Lifetime.ONCE,
        "clSetProgramReleaseCallback.pfn_notify": Lifetime.ONCE,
        "clCreateContext.pfn_notify": Lifetime.FOREVER,
        "clCreateContextFromType.pfn_notify": Lifetime.FOREVER,
    },
    null_answers=(r"cl\w*FunctionAddress\w*",),
    retained=(
        r"clEnqueue(Read|Write)\w+\.ptr",
        r"clEnqueue\w*Mem(cpy|set|Fill)\w*\.(dst|src|svm)_ptr",
        r".*\.(host_ptr|user_data)",
    ),
    blocking=(r"blocking(_\w+)?",),
    lengths={
        r"clCreateAcceleratorINTEL\.descriptor": "descriptor_size",
        r"clEnqueueNativeKernel\.args": "cb_args",
        r"clEnqueue(Read|Write)(Buffer|HostPipeINTEL)\.ptr": "size",
        r"clEnqueue\w*Memcpy\w*\.(dst|src)_ptr": "size",
        r"clCreateBuffer\w*\.host_ptr": "size",
        r".*\.param_value": "param_value_size",
        r".*\.(input|arg|spec)_value": "(input_value|arg|spec)_size",
        r".*\.pattern": "pattern_size",
        r".*\.il": "length",
        r".*\.handle_ptr": "handle_size",
        r".*\.event_wait_list": "num_events_in_wait_list",
        r".*\.event_list": "num_events(_in_list)?",
        r".*\.(platforms|devices|out_devices|image_formats|gl_formats)": "num_entries",
        r".*\.(devices|device_list|out_devices|lengths|binaries|binary_status)": "num_devices",
        r"clCreateProgramWithSource\.(strings|lengths)": "count",
        r".*\.kernels": "num_kernels",
        r".*\.(mem_objects|mem_list)": "num_(mem_)?objects",
        r".*\.(input_headers|header_include_names|input_programs)": "num_input_(headers|programs)",
        r".*\.(svm_pointers|sizes)": "num_svm_pointers",
        r".*\.(sema_objects|sema_payload_list)": "num_sema_objects",
        r".*\.(global|local)_work_(size|offset)": "work_dim",
        r".*\.(\w+_)?(origin|region)": 3,
    },
)
