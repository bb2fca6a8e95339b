#include "mastermind/engine.h"

#include "fuzz.h"

static void try_input(const char *text, size_t size, Error *error) {
    Code code;
    Code again;
    Digits digits = 0;
    if (code_parse(text, &code) == CODE_OK)
        assert(code_parse(code_text(code).text, &again) == CODE_OK && code_equal(code, again));
    if (digits_parse(text, &digits))
        assert(digits <= ALL_DIGITS && strlen(digits_text(digits).text) == digits_count(digits));
}
