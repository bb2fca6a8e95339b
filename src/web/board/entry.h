/* Entering a code: by a palette and holes where there is a script, and else in a text field. */
#pragma once

#include "mastermind/base/json.h"
#include "web/html/html.h"

Html entry_palette(const char *digits);
Html entry_erase_button(void);

/* The fields for a code that is no game's guess. `typed` has the text field. */
Html entry_of_code(int pegs, const char *digits, Html typed);

/* The same for an object with a `board` and `digits`, as a command's argument. */
Html entry_of_answer(const json_t *problem, const char *typed_before);

/* The text field alone, for a game or a problem. Scripts put the pegs in its place. */
Html entry_field(const json_t *problem, const char *typed_before);
