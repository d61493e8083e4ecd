/* hipblaslt.h gives this type another name, and its C API does not use it. */
#pragma once

typedef struct hip_bfloat16 hip_bfloat16;
