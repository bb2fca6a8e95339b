/* Heap memory, for what cannot live in the arena. Every size in this program is bounded, so running
 * out is not an error to handle: it aborts, which SQLite survives as it does a kill. */
#pragma once

#include "mastermind/base/common.h"

/* Zeroed. Both are freed with free. */
void *memory_allocate(size_t count, size_t size);
void *memory_reallocate(void *memory, size_t count, size_t size);

char *memory_copy(const char *text);

/* Not zeroed, and aligned to a cache line. */
void *memory_allocate_aligned(size_t count, size_t size);
