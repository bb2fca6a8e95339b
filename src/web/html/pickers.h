/* The club's own choices: languages, boards, levels and groups. */
#pragma once

#include "web/html/forms.h"

/* "auto", and each language under its own name. */
const Choice *picker_languages(const Visit *visit);

/* The named boards, and the parts of any other. */
Html picker_of_board(Board chosen);

/* A row of levels from 1. With 0 chosen, there is also the choice of none. */
Html picker_of_level(const char *legend, const char *name, int chosen, int most);

/* A puzzle's level and board. */
Html picker_of_puzzle_level(const char *name, int chosen);
Html picker_of_puzzle_board(const char *name, const char *chosen);

/* A text file's encoding, by the languages that it was used for. */
Html picker_of_encoding(const char *chosen);

/* Nothing if the club has no groups. */
Html picker_of_group(Visit *visit, const char *name, const char *chosen);

/* A text field that suggests the groups that there are. */
Html picker_of_any_group(Visit *visit, const char *label, const char *name, const char *value);
