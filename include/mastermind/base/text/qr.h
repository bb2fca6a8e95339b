/* QR codes, for an address that a phone can read off a screen or a slip of paper. */
#pragma once

#include "mastermind/base/common.h"

/* With its margin. In the arena. */
typedef struct {
    size_t size; /* modules along a side; 0 if the text is too long */
    const bool *dark;
} Qr;

Qr qr_of(const char *text);

static inline bool qr_is_dark(Qr qr, size_t row, size_t column) {
    return row < qr.size && qr.dark[row * qr.size + column];
}

/* Two rows of it from `row`, as a line of block characters for dark ink. `painted` makes it black
 * on white on a terminal, whatever that one's own colours are. */
const char *qr_line(Qr qr, size_t row, bool painted);
