/* The arena owns the memory of the running command: its strings, rows and JSON values. Nothing in
 * it is freed singly. Whoever starts a piece of work takes a mark, and releases it at the end.
 *
 * There is one arena, for the main thread only, because jansson's allocator takes no context.
 * Allocation does not fail: inputs are bounded, so running out of memory aborts. */
#pragma once

#include <stdarg.h>

#include "mastermind/base/common.h"

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *block;
    size_t used;
} ArenaMark;

/* Makes jansson allocate here. Call it once, before any JSON value is made. */
void arena_adopt_json(void);

ArenaMark arena_mark(void);

/* Frees all that was allocated since the mark was taken. */
void arena_release(ArenaMark mark);

/* Zeroed, and aligned for any type. */
void *arena_alloc(size_t size);

/* Returns `items`, or a copy of them, with room for one more after the `count` that it holds.
 * The array must have been grown from NULL by this function alone. */
void *arena_grow(void *items, size_t count, size_t item_size);

/* A copy of NULL is NULL. */
char *arena_copy(const char *text);
char *arena_copy_bytes(const char *bytes, size_t length);
char *arena_printf(const char *format, ...) PRINTF_LIKE(1, 2);
char *arena_vprintf(const char *format, va_list args) PRINTF_LIKE(1, 0);
