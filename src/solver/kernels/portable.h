/* The kernel in plain C, for any processor. It is the definition that the others must match. */
#pragma once

#include "solver/kernels/kernel.h"

extern const Kernel PORTABLE_KERNEL;
