#include "mastermind/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

static void *checked(void *memory) {
    if (!memory) {
        fputs("mastermind: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_allocate(size_t count, size_t size) {
    return checked(calloc(MAX(count, 1), size));
}

void *memory_reallocate(void *memory, size_t count, size_t size) {
    return checked(reallocarray(memory, MAX(count, 1), size));
}

char *memory_copy(const char *text) {
    return checked(strdup(text));
}

void *memory_allocate_aligned(size_t count, size_t size) {
    return checked(aligned_alloc(CACHE_LINE, (count * size / CACHE_LINE + 1) * CACHE_LINE));
}
