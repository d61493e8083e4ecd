/* HIP's complex numbers as plain structs. In C++ they are instances of a template, aligned so. */
#pragma once

typedef struct __attribute__((aligned(8))) {
  float x, y;
} hipFloatComplex;

typedef struct __attribute__((aligned(16))) {
  double x, y;
} hipDoubleComplex;

typedef hipFloatComplex hipComplex;
