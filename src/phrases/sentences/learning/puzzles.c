#include "mastermind/phrases/sentences/learning/puzzles.h"

#include <math.h>
#include <stdlib.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/engine/rating.h"
#include "mastermind/phrases/format.h"

const char *phrase_puzzle_level(int64_t level) {
    return arena_printf(_("level %d"), (int)level);
}

json_t *phrase_puzzle_facts(const json_t *puzzle) {
    return json_pack("[s, s]", phrase_puzzle_level(field_int(puzzle, "level")),
                     field_bool(puzzle, "rated") ? _("rated") : _("not rated"));
}

const char *phrase_puzzle_task(const json_t *puzzle, const char *digits) {
    Board board = format_board_of(puzzle);
    return arena_printf(board.unique
                            ? _("Just one code fits: %d different digits out of %s")
                            : _("Just one code fits: %d digits, which may repeat, out of %s"),
                        board.pegs, digits);
}

const char *phrase_puzzle_origin(const json_t *puzzle) {
    int64_t wanted = field_int(puzzle, "level_wanted");
    if (field(puzzle, "game_id"))
        return arena_printf(_("You had these clues in game %lld, and missed the code."),
                            (long long)field_int(puzzle, "game_id"));
    if (wanted && wanted != field_int(puzzle, "level"))
        return arena_printf(
            _("No puzzle of level %d was found on this board, so this is the nearest."),
            (int)wanted);
    return NULL;
}

const char *phrase_puzzle_outcome(const json_t *puzzle) {
    if (field_is(puzzle, "state", "solved"))
        return _("Solved!");
    return arena_printf(_("Not this time: %s does not fit clue %d."), field_text(puzzle, "answer"),
                        (int)field_int(puzzle, "contradicts"));
}

const char *phrase_puzzle_rating(const json_t *reply) {
    const json_t *puzzle = field(reply, "puzzle");
    if (!field(puzzle, "rating_change"))
        return NULL;
    double rating = field_real(reply, "rating");
    long before = lround(rating - field_real(puzzle, "rating_change"));
    enum { STARTLING_CHANGE = 100 };
    long change = lround(rating) - before;
    return arena_printf(labs(change) < STARTLING_CHANGE
                            ? _("Your puzzle rating is %ld (%+ld).")
                            : _("Your puzzle rating is %ld (%+ld). It settles after a few more."),
                        lround(rating), change);
}

const char *phrase_puzzle_ratings_note(const json_t *reply) {
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field_bool(row, "provisional"))
            return arena_printf(_("A rating is provisional with fewer than %d puzzles."),
                                RATING_PUZZLES_MIN);
    return NULL;
}
