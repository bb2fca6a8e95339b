/* The kernel for AVX2. Ask its `is_supported` before calling anything else in it. */
#pragma once

#include "solver/kernels/kernel.h"

#ifdef __x86_64__
extern const Kernel AVX2_KERNEL;
#endif
