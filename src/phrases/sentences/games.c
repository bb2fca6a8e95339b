#include "mastermind/phrases/sentences/games.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

const char *phrase_game_kind(const json_t *game) {
    int round = (int)field_int(game, "round");
    if (field(game, "duel_id"))
        return arena_printf(_("duel %lld, round %d"), (long long)field_int(game, "duel_id"), round);
    if (field(game, "challenge_id") && field_is(game, "kind", "challenge"))
        return arena_printf(_("challenge %lld, round %d"),
                            (long long)field_int(game, "challenge_id"), round);
    return format_kind(game);
}

const char *phrase_seed(const json_t *game) {
    return arena_printf(_("word \"%s\""), text_excerpt(field_text(game, "seed")));
}

const char *phrase_practice_resigned(const json_t *reply) {
    long long id = field_int(reply, "resigned_game_id");
    return id ? arena_printf(
                    _("You had too many practice games open, so game %lld has been resigned."), id)
              : NULL;
}

const char *phrase_outcome(const json_t *game) {
    const json_t *moves = field(game, "moves");
    size_t count = json_array_size(moves);
    if (field_is(game, "state", "won"))
        return arena_printf(_("Solved in %s and %s: %d points."), format_guesses((int64_t)count),
                            format_duration(field_int(json_array_get(moves, count - 1), "ms")),
                            (int)field_int(game, "points"));
    if (field_is(game, "state", "resigned"))
        return _("Resigned.");
    return field_int(game, "tries_left") ? _("Out of time.") : _("Out of tries.");
}

const char *phrase_standing(const json_t *standing) {
    long long rank = field_int(standing, "rank");
    long long players = field_int(standing, "among");
    if (standing && !field_bool(standing, "counts"))
        return _("A lucky win among games that were resigned early is not a high score.");
    if (field_bool(standing, "is_best"))
        return arena_printf(_("Your best yet, and number %lld of %lld on this board."), rank,
                            players);
    if (!rank)
        return NULL;
    return arena_printf(_("Your best is %d points, number %lld of %lld on this board."),
                        (int)field_int(standing, "best_points"), rank, players);
}

json_t *phrase_board_features(Board board) {
    json_t *features =
        json_pack("[s, s, s]", arena_printf(_("%d pegs"), board.pegs),
                  arena_printf(_("%d colours"), board.colours),
                  arena_printf(PLURAL("%d try", "%d tries", board.tries), board.tries));
    if (board.unique)
        json_array_append(features, json_string(_("no repeats (Bulls and Cows)")));
    if (board.positional)
        json_array_append(features, json_string(_("clues by position")));
    return features;
}

json_t *phrase_marks_legend(const char *exact, const char *misplaced) {
    return json_pack("[s, s]", arena_printf(_("%s: right digit, right place"), exact),
                     arena_printf(_("%s: right digit, wrong place"), misplaced));
}

json_t *phrase_board_rules(Board board) {
    const char *order = board.positional
                            ? _("Each mark stands in the place of the digit that earned it.")
                            : _("The marks do not say which peg earned them.");
    return json_pack("[s, s*]", order,
                     board.hard ? _("Each guess must fit all the clues so far.") : NULL);
}

const char *phrase_sealed(const json_t *game) {
    return field_bool(game, "sealed")
               ? _("This game is sealed until you finish the same round, or it closes.")
               : NULL;
}

Millis phrase_move_time(const json_t *game, size_t index) {
    const json_t *moves = field(game, "moves");
    Millis before = index ? field_int(json_array_get(moves, index - 1), "ms") : 0;
    return field_int(json_array_get(moves, index), "ms") - before;
}

const char *phrase_resign_question(const json_t *game) {
    return field_bool(game, "practice") ? _("Resign this game?")
                                        : _("Resign this game? It will count as a loss.");
}

const char *phrase_counts_of(const char *clue) {
    int64_t exact = 0;
    int64_t misplaced = 0;
    for (; *clue; clue++) {
        exact += *clue == 'x';
        misplaced += *clue == 'y';
    }
    return format_counts(exact, misplaced);
}
