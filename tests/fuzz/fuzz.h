/* Each target checks more than that nothing crashes: what is accepted must be valid, and what is
 * refused must be refused in clean text. A target's .seeds file has one first input a line. */
#pragma once

#include <assert.h>
#include <string.h>

#include "mastermind/base.h"
#include "mastermind/text.h"

/* `text` is the input, with a NUL after its `size` bytes. */
static void try_input(const char *text, size_t size, Error *error);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    arena_adopt_json();
    ArenaMark mark = arena_mark();
    Error error = {0};
    try_input(arena_copy_bytes((const char *)bytes, size), size, &error);
    assert(text_is_clean(error.message));
    arena_release(mark);
    return 0;
}
