/* Codes and sets of digits: reading them, writing them, and numbering a board's secrets. */
#include <string.h>

#include "mastermind/engine.h"
#include "mastermind/text.h"

static bool is_separator(int32_t c) {
    bool comma = c == ',' || c == U'，' || c == U'、' || c == U'،';
    bool dash = c == '-' || c == U'－' || c == U'–' || c == U'‑';
    return comma || dash || (c >= ' ' && text_is_blank_character(c));
}

static CodeFault read_digits(const char *text, uint8_t digit[], uint8_t room, uint8_t *count) {
    size_t found = 0;
    for (int32_t c = 0; (c = text_next(&text));) {
        if (is_separator(c))
            continue;
        int value = text_digit_value(c);
        if (value < 0)
            return CODE_NOT_DIGITS;
        if (found < room)
            digit[found] = (uint8_t)value;
        found++;
    }
    *count = (uint8_t)MIN(found, room);
    return found > room ? CODE_TOO_LONG : CODE_OK;
}

CodeFault code_parse(const char *text, Code *code) {
    *code = (Code){0};
    return read_digits(text, code->digit, PEGS_MAX, &code->length);
}

CodeText code_text(Code code) {
    CodeText result = {{0}};
    for (size_t peg = 0; peg < code.length; peg++)
        result.text[peg] = (char)('0' + code.digit[peg]);
    return result;
}

bool code_equal(Code a, Code b) {
    return a.length == b.length && memcmp(a.digit, b.digit, a.length) == 0;
}

static Digits only(uint8_t digit) {
    return (Digits)(1U << digit);
}

Digits code_digits(Code code) {
    Digits digits = 0;
    for (size_t peg = 0; peg < code.length; peg++)
        digits |= only(code.digit[peg]);
    return digits;
}

bool code_repeats(Code code) {
    return digits_count(code_digits(code)) < code.length;
}

Code code_at(Board board, Digits digits, uint32_t index) {
    Code code = {.length = board.pegs};
    uint32_t codes_with_this_start = board_secret_count(board);
    for (size_t peg = 0; peg < board.pegs; peg++) {
        codes_with_this_start /= digits_count(digits);
        code.digit[peg] = digits_at(digits, index / codes_with_this_start);
        index %= codes_with_this_start;
        if (board.unique)
            digits ^= only(code.digit[peg]);
    }
    return code;
}

bool digits_parse(const char *text, Digits *digits) {
    uint8_t digit[COLOURS_MAX];
    uint8_t count = 0;
    if (read_digits(text, digit, COLOURS_MAX, &count) != CODE_OK)
        return false;
    *digits = 0;
    for (size_t i = 0; i < count; i++)
        *digits |= only(digit[i]);
    return digits_count(*digits) == count;
}

CodeText digits_text(Digits digits) {
    CodeText result = {{0}};
    for (uint8_t i = 0; i < digits_count(digits); i++)
        result.text[i] = (char)('0' + digits_at(digits, i));
    return result;
}

uint8_t digits_count(Digits digits) {
    return (uint8_t)__builtin_popcount(digits);
}

uint8_t digits_at(Digits digits, uint32_t index) {
    for (; index > 0; index--)
        digits &= (Digits)(digits - 1);
    return (uint8_t)__builtin_ctz(digits);
}

Digits digits_standard(uint8_t colours) {
    return colours == COLOURS_MAX ? ALL_DIGITS : (Digits)(((1U << colours) - 1) << 1);
}

Digits digits_drawn(uint8_t colours, Digits kept, uint32_t draw) {
    if (colours == COLOURS_MAX)
        return ALL_DIGITS;
    Digits pool = digits_standard(9);
    Digits drawn = digits_count(kept & pool) <= colours ? kept & pool : 0;
    while (digits_count(drawn) < colours) {
        Digits left = pool ^ drawn;
        drawn |= only(digits_at(left, draw % digits_count(left)));
        draw /= digits_count(left);
    }
    return drawn;
}
