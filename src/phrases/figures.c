#include "mastermind/phrases/figures.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/engine/game.h"

/* TRANSLATORS: keep the words in braces as they are. */
const char FIGURES_OF_POINTS[] = N_("A win scores {per_try} points for each try that you had left "
                                    "before it, and up to {speed} for speed.");
const char FIGURES_OF_RANKING[] = N_("Players by their mean guesses in their last {window} games");
const char FIGURES_OF_ROUNDS[] = N_("How many rounds, from 1 to {rounds}");

const char *figures_fill(const char *text) {
    static const struct {
        const char *name;
        int value;
    } FIGURES[] = {{"{per_try}", POINTS_PER_TRY},
                   {"{speed}", POINTS_FOR_SPEED},
                   {"{window}", RANKING_WINDOW},
                   {"{rounds}", ROUNDS_MAX}};
    for (size_t i = 0; i < COUNT(FIGURES) && strchr(text, '{'); i++)
        text = text_replace(text, FIGURES[i].name, arena_printf("%d", FIGURES[i].value));
    return text;
}

const char *figures_translate(const char *english) {
    static const char *const TEXTS[] = {FIGURES_OF_POINTS, FIGURES_OF_RANKING, FIGURES_OF_ROUNDS};
    for (size_t i = 0; i < COUNT(TEXTS); i++)
        if (strcmp(english, figures_fill(TEXTS[i])) == 0)
            return figures_fill(_(TEXTS[i]));
    return _(english);
}
