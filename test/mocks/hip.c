// A HIP that remembers its device. -DMAJOR=7 adds what came with 7.0 and 7.1, and -DMINOR=2
// what came with 7.2. -DWITH_HIPRTC is as before 7.0.
#ifndef MAJOR
#define MAJOR 6
#endif

static int current;

int hipInit(unsigned flags) { return 0; }
int hipSetDevice(int device) { return current = device, 0; }
int hipGetDevice(int* device) { return *device = current, 0; }
int hipRuntimeGetVersion(int* version) { return *version = MAJOR * 10000000 + 200000, 0; }
int hipGetDevicePropertiesR0600(void) { return 0; }
int hipDrvGraphAddMemsetNode(void) { return 0; }

// Only under its C++ name, as in ROCm 6.0. It answers with its last argument.
int mangled(void*, int, int, int, int, int, int, long, void*, void*, void*, void*, void*, int) __asm__(
    "_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_"
    "j");
int mangled(void* f, int x, int y, int z, int bx, int by, int bz, long shared, void* stream,
            void* params, void* extra, void* start, void* stop, int flags) {
  return flags;
}

#if MAJOR >= 7
int hipMemGetHandleForAddressRange(void) { return 0; }
int hipLibraryLoadData(void) { return 0; }
#endif

#if MINOR >= 2
int hipLibraryEnumerateKernels(void) { return 0; }
#endif

#ifdef WITH_HIPRTC
int hiprtcVersion(int* major, int* minor) { return *major = MAJOR, 0; }
#endif
