/* Where secrets come from: the operating system, or a seed. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "internal.h"

static Millis system_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static uint32_t system_random_below(uint32_t limit) {
    if (sodium_init() < 0)
        abort(); /* no random source: a guessable secret would be worse */
    return randombytes_uniform(limit);
}

const World REAL_WORLD = {.now = system_time, .random_below = system_random_below};

Code draw_secret(Club *club, Board board, Digits digits) {
    return code_at(board, digits, club->setup.world.random_below(board_secret_count(board)));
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

Code seeded_secret(const char *seed, Board board, Digits digits) {
    return code_at(board, digits, (uint32_t)(seed_number(seed, 0) % board_secret_count(board)));
}

uint32_t seeded_digit_draw(const char *seed) {
    return (uint32_t)(seed_number(seed, 1) % DIGIT_DRAWS);
}
