/* Tables as text, fitted to the screen. */
#pragma once

#include "mastermind/phrases/tables/columns.h"
#include "shell/drawing/screen.h"

/* Marks the player's own row, and adds the reply's `me` if it is below the others. */
void table_print(const Screen *screen, const Table *table, const json_t *reply);
