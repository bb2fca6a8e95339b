/* The view of `explain`. */
#pragma once

#include "shell/drawing/screen.h"

void view_proof(const Screen *screen, const json_t *reply);

/* Its two parts, which puzzles have too. */
void view_proof_clues(const Screen *screen, const json_t *clues, Board board);
void view_proof_steps(const Screen *screen, const json_t *steps);
