/* QR codes, by libqrencode, and drawing them in block characters. */
#include <qrencode.h>
#include <string.h>

#include "mastermind/text.h"

enum { MARGIN = 2 };

Qr qr_of(const char *text) {
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    if (!code)
        return (Qr){0};
    size_t width = (size_t)code->width;
    size_t size = MARGIN + width + MARGIN;
    bool *dark = arena_alloc(size * size * sizeof *dark);
    for (size_t row = 0; row < width; row++)
        for (size_t column = 0; column < width; column++)
            dark[(MARGIN + row) * size + MARGIN + column] = code->data[row * width + column] & 1;
    QRcode_free(code);
    return (Qr){size, dark};
}

const char *qr_line(Qr qr, size_t row, bool painted) {
    static const char *const BLOCKS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    char *line = arena_alloc(qr.size * strlen("█") + 1);
    char *end = line;
    for (size_t column = 0; column < qr.size; column++)
        end = stpcpy(end, BLOCKS[qr_is_dark(qr, row, column)][qr_is_dark(qr, row + 1, column)]);
    return painted ? arena_printf("\033[38;5;16;48;5;231m%s\033[0m", line) : line;
}
