/* The kernels that there are. Those for vector units exist only on x86-64. */
#pragma once

#include "solver/kernels/kernel.h"

extern const Kernel AVX512_KERNEL, AVX2_KERNEL, PORTABLE_KERNEL;
