/* The views of puzzles. */
#pragma once

#include "shell/drawing/screen.h"

View view_puzzle, view_puzzle_answer, view_puzzle_ratings, view_worksheet;
