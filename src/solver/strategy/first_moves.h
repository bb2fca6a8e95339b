/* The openings that a search for the best must look at. */
#pragma once

#include "solver/model.h"

typedef struct {
    Packed code;
    uint64_t effort; /* the sum of the squares of its parts: a guide to a search's time, and less
                        for a better opening */
} FirstMove;

/* Lowest first. Free the items. */
Entries first_moves_secrets(const Model *model);
FirstMove first_move_of(const Model *model, Packed code);
/* One of each shape, the least effort first. Free them. */
FirstMove *first_moves_list(const Model *model, size_t *count);
