/* In C++ this is a class around 16 bits, which is passed as an integer of that size is. */
#pragma once

typedef unsigned short __half;
typedef __half half;
