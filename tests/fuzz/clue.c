#include "mastermind/engine.h"

#include "fuzz.h"

static void try_input(const char *text, size_t size, Error *error) {
    for (int kind = 2 * PEGS_MIN; kind <= 2 * PEGS_MAX + 1; kind++) {
        Board board = {.pegs = kind / 2, .positional = kind % 2};
        Clue clue;
        Clue again;
        if (!clue_parse(text, board, &clue))
            continue;
        assert(clue.exact + clue.misplaced <= board.pegs);
        assert(clue_parse(clue_text(clue, board.pegs).text, board, &again) &&
               clue_equal(clue, again));
    }
}
