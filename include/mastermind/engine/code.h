/* Codes, and the digits that they are made of. */
#pragma once

#include "mastermind/engine/board.h"

/* A secret or a guess. Digits past `length` are 0. */
typedef struct {
    uint8_t length;
    uint8_t digit[PEGS_MAX];
} Code;

/* Bit d is set when the digit d is in the set. */
typedef uint16_t Digits;

enum {
    ALL_DIGITS = 0x3FF,
    DIGIT_DRAWS = 362880, /* 9!: the range of the number that digits_drawn takes */
};

/* Holds a code or a set of digits. */
typedef struct {
    char text[COLOURS_MAX + 1];
} CodeText;

typedef enum { CODE_OK, CODE_NOT_DIGITS, CODE_TOO_LONG } CodeFault;

/* Reads digits of any script, with or without spaces, commas or dashes between them. */
CodeFault code_parse(const char *text, Code *code);
CodeText code_text(Code code);
bool code_equal(Code a, Code b);
Digits code_digits(Code code);
bool code_repeats(Code code);

/* The secret at `index`, from 0, when the board's secrets over `digits` are put in order. */
Code code_at(Board board, Digits digits, uint32_t index);

/* Reads digits as code_parse does. False if one comes twice. */
bool digits_parse(const char *text, Digits *digits);

/* In ascending order. */
CodeText digits_text(Digits digits);
uint8_t digits_count(Digits digits);

/* The digit at `index`, from 0, in ascending order. */
uint8_t digits_at(Digits digits, uint32_t index);

/* 1 to N, or 0 to 9 when there are ten. */
Digits digits_standard(uint8_t colours);

/* `colours` digits of 1 to 9 (or all ten) that include `kept`, if it is small enough. Each such set
 * comes from the same share of the numbers below DIGIT_DRAWS. */
Digits digits_drawn(uint8_t colours, Digits kept, uint32_t draw);
