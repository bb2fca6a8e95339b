/* What there is to say of a game, and of how its player is coming on. */
#include <math.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

const char *phrase_game_kind(const json_t *game) {
    int round = (int)field_int(game, "round");
    if (field(game, "duel_id"))
        return arena_printf(_("duel %lld, round %d"), (long long)field_int(game, "duel_id"), round);
    if (json_is_true(field_if_any(game, "in_race")))
        return arena_printf(_("race, round %d"), round);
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

Phrase phrase_sign_up_offer(const Viewer *viewer, const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (!viewer->is_guest || !field_bool(game, "is_own") || !field_is(game, "state", "won"))
        return (Phrase){0};
    const char *text = _("As a guest, you lose your games when you leave this device.");
    if (field_bool(game, "ranked"))
        text = arena_printf(_("With an account, these %d points would be in the high scores."),
                            (int)field_int(game, "points"));
    else if (field(reply, "daily_summary"))
        text =
            _("With an account, your streak would be kept and you would be in today's standings.");
    return (Phrase){text, {WAY_KEEP_GAMES, 0}};
}

const char *phrase_sealed(const json_t *game) {
    if (field_bool(game, "is_own") && !field_is(game, "state", "open") && !field(game, "secret"))
        return _("Others are still playing this secret, so it is shown when their time is up.");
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

/* ---- Hints ---- */

const char *phrase_codes_left(const json_t *reply) {
    int64_t count = field_int(reply, "candidates");
    return arena_printf(PLURAL("%s code fits the clues.", "%s codes fit the clues.", count),
                        format_count(count));
}

static const char *merit_of(const json_t *reply) {
    if (field_is(reply, "strategy", "optimal"))
        return _("No guess is better.");
    if (field_bool(reply, "estimated"))
        return _("It is the best of a sample.");
    if (field_is(reply, "strategy", "simple"))
        return _("It is the lowest code that fits.");
    if (field_is(reply, "strategy", "knuth"))
        return _("It leaves the fewest codes if the clue is unlucky.");
    if (field_is(reply, "strategy", "expected"))
        return _("It leaves the fewest codes on average.");
    if (field_is(reply, "strategy", "parts"))
        return _("It can get the most different clues.");
    return field_is(reply, "strategy", "book") ? _("It is the best guess that we know here.")
                                               : _("It should tell you the most.");
}

const char *phrase_how_chosen(const json_t *reply) {
    if (field_bool(reply, "possible"))
        return merit_of(reply);
    return text_listing(phrase_test_guess(field_text(reply, "guess")), " ", merit_of(reply));
}

const char *phrase_test_guess(const char *guess) {
    return arena_printf(_("%s cannot be the secret, but it tells the codes apart."), guess);
}

const char *phrase_reverse_task(Board board, const char *digits) {
    return arena_printf(board.unique ? _("Think of %d different digits out of %s")
                                     : _("Think of %d digits, which may repeat, out of %s"),
                        board.pegs, digits);
}

const char *phrase_reverse_outcome(const char *code, int64_t guesses) {
    return arena_printf(_("Your code is %s, found in %s."), code, format_guesses(guesses));
}

/* ---- Progress ---- */

const char *phrase_skill(const json_t *game) {
    return field_is(game, "state", "won") && field(game, "skill")
               ? arena_printf(_("Skill %d of 100"), (int)field_int(game, "skill"))
               : NULL;
}

const char *phrase_game_coaching(const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "costliest_move"))
        return arena_printf(_("Move %d cost the most. The review shows why."),
                            (int)field_int(game, "costliest_move"));
    return field(game, "skill") && json_array_size(field(game, "moves")) &&
                   !field_is(game, "state", "resigned")
               ? _("No move went wrong.")
               : NULL;
}

static void add_figure(json_t *figures, const char *label, const char *value) {
    json_array_append(figures, json_pack("[s, s]", label, value));
}

json_t *phrase_stats_figures(const json_t *stats) {
    json_t *figures = json_array();
    long long played = field_int(stats, "played");
    long long won = field_int(stats, "won");
    const json_t *place = field(stats, "ranking");
    if (place)
        add_figure(figures,
                   text_listing(_("Skill"), " · ", format_board(field_text(stats, "skill_board"))),
                   format_decimal(field_real(place, "skill"), 1));
    if (place && field_int(place, "rank") <= field_int(place, "among")) /* A guest has none. */
        add_figure(figures, _("Rank"),
                   arena_printf(_("%lld of %lld"), (long long)field_int(place, "rank"),
                                (long long)field_int(place, "among")));
    if (played) {
        add_figure(figures, _("Played"), arena_printf("%lld", played));
        add_figure(figures, _("Won"), arena_printf("%lld (%lld%%)", won, 100 * won / played));
    }
    if (won) {
        add_figure(figures, _("Guesses a win"), format_decimal(field_real(stats, "mean"), 2));
        add_figure(figures, _("Best points"), json_line(field(stats, "best_points")));
    }
    if (played)
        add_figure(figures, _("Streak"),
                   arena_printf(_("%lld (best %lld)"), (long long)field_int(stats, "streak"),
                                (long long)field_int(stats, "best_streak")));
    return figures;
}

static void add_rounds(json_t *figures, const char *label, const json_t *record) {
    if (field_int(record, "played"))
        add_figure(figures, label,
                   arena_printf(_("won %lld of %lld"), (long long)field_int(record, "won"),
                                (long long)field_int(record, "played")));
}

static void add_duels(json_t *figures, const char *label, const json_t *record) {
    if (record)
        add_figure(figures, label,
                   arena_printf(_("won %lld, drew %lld, lost %lld"),
                                (long long)field_int(record, "won"),
                                (long long)field_int(record, "draws"),
                                (long long)field_int(record, "lost")));
}

static void add_rating(json_t *figures, const char *label, const json_t *rating) {
    if (rating)
        add_figure(figures, label, format_decimal(json_number_value(rating), 0));
}

json_t *phrase_stats_records(const json_t *stats) {
    json_t *figures = json_array();
    add_rounds(figures, _("Dailies"), field(stats, "daily_record"));
    if (field_int(stats, "daily_streak"))
        add_figure(figures, _("Daily streak"), json_line(field(stats, "daily_streak")));
    add_rounds(figures, _("Challenge rounds"), field(stats, "challenge_record"));
    add_rating(figures, _("Puzzle rating"), field(stats, "puzzle_rating"));
    add_rating(figures, _("Duel rating"), field(stats, "duel_rating"));
    add_duels(figures, _("Duels"), field(stats, "duel_record"));
    FOR_EACH_JSON (record, field(stats, "computer_record"))
        add_duels(figures, arena_printf("%s (%d)", _("Computer"), (int)field_int(record, "level")),
                  record);
    return figures;
}

const char *phrase_skill_chart_title(const json_t *stats) {
    long long games = 0;
    FOR_EACH_JSON (point, field(stats, "skill_chart"))
        games += field_int(point, "games");
    return arena_printf(_("Skill over the last %lld games on %s"), games,
                        format_board(field_text(stats, "skill_board")));
}
