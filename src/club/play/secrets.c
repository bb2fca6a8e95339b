#include "club/play/secrets.h"

#include <sodium.h>
#include <string.h>

#include "club/frame/state.h"
#include "mastermind/base/text/text.h"

Code secret_draw(Request *request, Board board, Digits digits) {
    return code_at(board, digits, request->world.random_below(board_secret_count(board)));
}

/* Four bytes would favour low codes on the largest board; seven fit a shell's arithmetic. */
enum { SEED_BYTES = 7 };

static uint64_t seed_number(const char *seed, size_t which) {
    const char *bytes = text_compose(seed);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)bytes, strlen(bytes));
    uint64_t number = 0;
    for (size_t i = 0; i < SEED_BYTES; i++)
        number = number << 8 | hash[which * SEED_BYTES + i];
    return number;
}

Code secret_from_seed(const char *seed, Board board, Digits digits) {
    return code_at(board, digits, (uint32_t)(seed_number(seed, 0) % board_secret_count(board)));
}

uint32_t secret_seeded_digit_draw(const char *seed) {
    return (uint32_t)(seed_number(seed, 1) % DIGIT_DRAWS);
}
