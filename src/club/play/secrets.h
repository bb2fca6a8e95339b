/* Where secrets come from: the random source, or a seed. */
#pragma once

#include "mastermind/club/club.h"

Code secret_draw(Request *request, Board board, Digits digits);

/* What a seed stands for. The manual gives the method, which can never change. */
Code secret_from_seed(const char *seed, Board board, Digits digits);
uint32_t secret_seeded_digit_draw(const char *seed);
