/* Memory. Nearly everything is allocated in the arena, which is a stack of blocks that is freed
 * back to a mark when a command ends. The heap is for the few things that outlive a command. */
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base.h"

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

enum { BLOCK_SIZE = 32 * 1024 };

struct ArenaBlock {
    ArenaBlock *previous;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
};

static ArenaMark top;

static void add_block(size_t size) {
    ArenaBlock *block = memory_reallocate(NULL, 1, sizeof *block + size);
    block->previous = top.block;
    block->size = size;
    top = (ArenaMark){.block = block};
}

void *arena_alloc(size_t size) {
    size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    if (!top.block || top.block->size - top.used < size)
        add_block(MAX(size, (size_t)BLOCK_SIZE));
    void *memory = top.block->bytes + top.used;
    top.used += size;
    return memset(memory, 0, size);
}

static void leave_to_the_arena(void *memory) {
    (void)memory;
}

void arena_adopt_json(void) {
    json_set_alloc_funcs(arena_alloc, leave_to_the_arena);
}

ArenaMark arena_mark(void) {
    return top;
}

void arena_release(ArenaMark mark) {
    while (top.block != mark.block) {
        ArenaBlock *previous = top.block->previous;
        free(top.block);
        top.block = previous;
    }
    top.used = mark.used;
}

void *arena_grow(void *items, size_t count, size_t item_size) {
    bool full = (count & (count - 1)) == 0; /* capacities are powers of two */
    if (!full)
        return items;
    void *larger = arena_alloc(MAX(2 * count, 1) * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

char *arena_copy_bytes(const char *bytes, size_t length) {
    return memcpy(arena_alloc(length + 1), bytes, length);
}

char *arena_copy(const char *text) {
    return text ? arena_copy_bytes(text, strlen(text)) : NULL;
}

char *arena_vprintf(const char *format, va_list args) {
    va_list measuring;
    va_copy(measuring, args);
    int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    size_t size = (size_t)MAX(length, 0) + 1;
    char *text = arena_alloc(size);
    vsnprintf(text, size, format, args);
    return text;
}

char *arena_printf(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = arena_vprintf(format, args);
    va_end(args);
    return text;
}
