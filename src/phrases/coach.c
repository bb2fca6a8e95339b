/* The coach's words: reviews, habits and drills, for a beginner to learn from. */
#include <string.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

/* ---- Reviews ---- */

enum { LUCKY_FROM = 75, UNLUCKY_TO = 25 };

static bool wins(const json_t *move) {
    return strspn(field_text(move, "clue"), "x") == strlen(field_text(move, "clue"));
}

static bool is_sound(const json_t *move) {
    return field_is(move, "verdict", "best") || field_is(move, "verdict", "good");
}

const char *phrase_verdict(const json_t *move) {
    return wins(move) && !is_sound(move) ? _("lucky hit")
                                         : format_keyword(field_text(move, "verdict"));
}

Tone phrase_tone(const json_t *move) {
    if (is_sound(move) || wins(move))
        return TONE_GOOD;
    return field_is(move, "verdict", "inaccuracy") ? TONE_DOUBTFUL : TONE_BAD;
}

static const char *what_it_did(const json_t *move) {
    int64_t before = field_int(move, "before");
    int64_t luck = field_int(move, "luck");
    if (wins(move))
        return before == 1
                   ? _("It was the only code left.")
                   : arena_printf(_("A hit, with %s codes still possible."), format_count(before));
    if (before == 1)
        return arena_printf(_("The clues already left only %s."), field_text(move, "best"));
    if (field_int(move, "after") == before)
        return arena_printf(_("It could tell nothing new: all %s possible codes give this clue."),
                            format_count(before));
    const char *narrowed = arena_printf(_("Possible codes: from %s to %s."), format_count(before),
                                        format_count(field_int(move, "after")));
    if (luck > UNLUCKY_TO && luck < LUCKY_FROM)
        return narrowed;
    return text_listing(narrowed, " ",
                        luck >= LUCKY_FROM ? _("A lucky clue.") : _("An unlucky clue."));
}

static const char *format_codes_on_average(double codes) {
    return codes < 10 ? format_decimal(codes, 1) : format_count((int64_t)(codes + 0.5));
}

static const char *marks_in_words(const char *clue, Board board) {
    return board.positional ? clue : phrase_counts_of(clue);
}

/* `rows` are the moves or the clues before the guess, which is not `possible`. */
static const char *why_ruled_out(const json_t *rows, const json_t *guess, Board board) {
    int number = (int)field_int(guess, "contradicts");
    if (!number)
        return _("It could not be the secret, which repeats no digit.");
    if (json_array_size(field(field(guess, "overlooked"), "move_numbers")) == 1)
        return phrase_overlooked(field(guess, "overlooked"));
    const json_t *earlier = json_array_get(rows, (size_t)number - 1);
    return arena_printf(_("If %s were the secret, move %d (%s) would have had %s. It had %s."),
                        field_text(guess, "guess"), number, field_text(earlier, "guess"),
                        marks_in_words(field_text(guess, "would_have_earned"), board),
                        marks_in_words(field_text(earlier, "clue"), board));
}

/* A guess that cannot be the secret is no fault if it tells enough. */
static const char *why_impossible(const json_t *review, const json_t *move) {
    if (field_bool(move, "possible"))
        return NULL;
    if (is_sound(move))
        return arena_printf(_("It could not win, but it was a good test: it tells the codes apart, "
                              "and leaves %s on average."),
                            format_codes_on_average(field_real(move, "expected_after")));
    return why_ruled_out(field(review, "moves"), move, format_board_of(review));
}

static const char *what_was_better(const json_t *move) {
    if (field_is(move, "verdict", "best") || field_int(move, "before") == 1)
        return NULL;
    const char *best = field_text(move, "best");
    if (field_bool(move, "last_try"))
        return arena_printf(_("On the last try, play a code that can win, such as %s."), best);
    const char *yours = format_codes_on_average(field_real(move, "expected_after"));
    const char *bests = format_codes_on_average(field_real(move, "best_expected_after"));
    const char *advice = arena_printf(_("Better was %s."), best);
    if (field(move, "cost"))
        advice = arena_printf(_("Better was %s. It leaves no fewer codes, but it is likelier to "
                                "hit, or makes the rest easier to tell apart."),
                              best);
    if (field_real(move, "best_expected_after") < field_real(move, "expected_after") &&
        strcmp(yours, bests) != 0)
        advice = arena_printf(_("Better was %s, which leaves %s codes on average, not %s."), best,
                              bests, yours);
    if (!field_bool(move, "best_possible"))
        advice = text_listing(advice, " ", phrase_test_guess(best));
    return advice;
}

const char *phrase_move_reasons(const json_t *review, const json_t *move) {
    const char *const sentences[] = {what_it_did(move), why_impossible(review, move),
                                     what_was_better(move)};
    const char *text = "";
    for (size_t i = 0; i < COUNT(sentences); i++)
        if (sentences[i])
            text = text_listing(text, " ", sentences[i]);
    return text;
}

const char *phrase_move_figures(const json_t *move) {
    const char *luck = arena_printf(_("Luck: %d of 100."), (int)field_int(move, "luck"));
    if (!field(move, "cost"))
        return luck;
    double cost = field_real(move, "cost");
    return text_listing(
        arena_printf(_("Cost: %s guesses."), format_decimal(cost, cost > 0 && cost < 0.01 ? 3 : 2)),
        " ", luck);
}

const char *phrase_review_cost(const json_t *review) {
    double cost = 0;
    FOR_EACH_JSON (move, field(review, "moves")) {
        if (!field(move, "cost"))
            return NULL;
        cost += field_real(move, "cost");
    }
    if (cost == 0)
        return field_is(review, "state", "won") ? _("Perfect play.") : NULL;
    return arena_printf(_("Perfect play would have saved %s guesses, on average."),
                        format_decimal(cost, 2));
}

/* The move that the advice is about. It is NULL if there is no advice, or that is about giving up.
 */
static const json_t *advised_move(const json_t *review) {
    return json_array_get(field(review, "moves"),
                          (size_t)field_int(field(review, "advice"), "move") - 1);
}

static const char *what_happened(const json_t *review, const json_t *move) {
    const json_t *advice = field(review, "advice");
    const json_t *moves = field(review, "moves");
    int number = (int)field_int(advice, "move");
    const json_t *last = json_array_get(moves, (size_t)number - 2);
    const char *guess = field_text(move, "guess");
    if (!move)
        return arena_printf(PLURAL("The game was resigned with just %s code left.",
                                   "The game was resigned with %s codes left.",
                                   field_int(last, "after")),
                            format_count(field_int(last, "after")));
    if (field_is(advice, "habit", "missed_code"))
        return arena_printf(_("Move %d was %s, but the clues had left just one code: %s."), number,
                            guess, field_text(move, "best"));
    if (field(advice, "digits_out"))
        return arena_printf(_("Move %d (%s) used %s, which the clues had already ruled out."),
                            number, guess, phrase_all_digits(field_text(advice, "digits_out")));
    if (field_is(advice, "habit", "changed_too_much"))
        return arena_printf(
            _("Move %d (%s) had %s, but move %d (%s) kept too little of it to be the secret."),
            number - 1, field_text(last, "guess"), phrase_counts_of(field_text(last, "clue")),
            number, guess);
    if (field_is(advice, "habit", "ignored_clue"))
        return text_listing(arena_printf(_("Move %d (%s) could not be the secret."), number, guess),
                            " ", why_impossible(review, move));
    const char *fault = field_is(advice, "habit", "changed_too_little")
                            ? _("Move %d (%s) changed only one peg of the guess before it.")
                            : _("Move %d (%s) was not the best way to narrow the codes down.");
    if (is_sound(move))
        fault = _("Every move was sound, and only move %d (%s) is worth a second look.");
    const char *better = what_was_better(move);
    return text_listing(arena_printf(fault, number, guess), " ",
                        better ? better : what_it_did(move));
}

const char *phrase_advice(const json_t *review) {
    const json_t *move = advised_move(review);
    const char *text = what_happened(review, move);
    if (move && (is_sound(move) || field_bool(move, "last_try")) &&
        !field_is(field(review, "advice"), "habit", "missed_code"))
        return text;
    return text_listing(text, " ", phrase_habit_tip(field_text(field(review, "advice"), "habit")));
}

const char *phrase_key_moment(const json_t *review) {
    if (field(review, "advice"))
        return field_text(field(review, "advice"), "text");
    return field_is(review, "state", "resigned") ? _("Resigned.") : _("No move went wrong.");
}

int phrase_move_to_retry(const json_t *review) {
    const json_t *move = advised_move(review);
    if (field_is(review, "state", "open") || (move && phrase_tone(move) == TONE_GOOD))
        return 0;
    return (int)field_int(field(review, "advice"), "move");
}

/* ---- Habits ---- */

typedef struct {
    const char *habit;
    const char *name;
    const char *tip;
} HabitWords;

static const HabitWords HABITS[] = {
    {"weak_opening", N_("A weak first guess"),
     N_("Learn one good first guess, and open every game with it.")},
    {"missed_code", N_("Missing a code that is certain"),
     N_("Late in a game, stop testing: work the code out, and check it against every row.")},
    {"ruled_out_colour", N_("Testing a colour that is out"),
     N_("Cross a colour out as soon as it is out, and spend its peg on one that you are unsure "
        "of.")},
    {"changed_too_little", N_("Changing too little"),
     N_("Change several pegs at once, so that one guess answers several questions.")},
    {"changed_too_much", N_("Changing too much"),
     N_("Keep as many of a guess's colours as it has marks, and leave one in its place for each "
        "exact mark.")},
    {"ignored_clue", N_("Ignoring a clue"),
     N_("Before you guess, pretend that your guess is the secret: would each row get the marks "
        "that it has?")},
    {"weak_test", N_("Guesses that tell little"),
     N_("Think of a few codes that still fit, and pick a guess that gets different marks from "
        "each.")},
    {"gave_up", N_("Giving up"),
     N_("When you are stuck, play any code that fits all the rows. It may win, and it always tells "
        "you something.")},
};

static const HabitWords *words_for(const char *habit) {
    const HabitWords *words = HABITS;
    while (words + 1 < HABITS + COUNT(HABITS) && strcmp(words->habit, habit) != 0)
        words++;
    return words;
}

const char *phrase_habit_name(const char *habit) {
    return _(words_for(habit)->name);
}

const char *phrase_habit_tip(const char *habit) {
    return _(words_for(habit)->tip);
}

const char *phrase_player_habit(const json_t *stats) {
    enum { FEW_GAMES = 5 };
    int games = (int)field_int(stats, "recent_games");
    if (!field(stats, "habit"))
        return games < FEW_GAMES
                   ? _("After a few more games, the coach will name a habit to work on.")
                   : arena_printf(_("No costly habit shows in the last %d games."), games);
    const char *text =
        arena_printf(_("It shows in %d of the last %d games, and costs about %s guesses a game."),
                     (int)field_int(stats, "habit_games"), games,
                     format_decimal(field_real(stats, "habit_loss"), 1));
    if (field_is(stats, "habit_trend", "fading"))
        return text_listing(text, " ", _("It is fading."));
    if (field_is(stats, "habit_trend", "growing"))
        return text_listing(text, " ", _("It has been growing."));
    return field(stats, "habit_trend") ? text_listing(text, " ", _("It is not fading yet.")) : text;
}

const char *phrase_class_habit(const json_t *reply) {
    const char *habit = field_text(reply, "habit");
    if (!habit)
        return _("No habit shows yet. It takes a few games by a pupil, and practice counts.");
    return arena_printf(_("The commonest habit, in %d of %zu pupils: %s. %s"),
                        (int)field_int(reply, "habit_pupils"),
                        json_array_size(field(reply, "rows")), phrase_habit_name(habit),
                        phrase_habit_tip(habit));
}

/* ---- Drills ---- */

const char *phrase_drill_heading(const json_t *drill, const json_t *question) {
    return arena_printf(_("Drill, %d of %d"), (int)field_int(question, "number"),
                        (int)field_int(drill, "questions"));
}

const char *phrase_drill_question(const json_t *question) {
    const char *text = _("Which of these guesses would tell you the most?");
    if (field_is(question, "asks", "what_fits"))
        text = _("Which of these could be the secret?");
    else if (!json_array_size(field(question, "clues")))
        text = _("Which of these is the best first guess?");
    if (!field(question, "game_id"))
        return text;
    return text_listing(
        arena_printf(_("This is from your game %lld."), (long long)field_int(question, "game_id")),
        " ", text);
}

const char *phrase_drill_outcome(const json_t *attempt) {
    if (field_bool(attempt, "passed"))
        return _("Right!");
    const char *right = NULL;
    FOR_EACH_JSON (verdict, field(attempt, "verdicts"))
        right = field_bool(verdict, "is_right") ? field_text(verdict, "guess") : right;
    return text_listing(arena_printf(_("Not this time: it was %s."), right), " ",
                        phrase_habit_tip(field_text(attempt, "habit")));
}

const char *phrase_drill_verdict(const json_t *attempt, const json_t *verdict) {
    if (!field_is(attempt, "asks", "what_fits"))
        return arena_printf(_("Of the %s codes that fit, it leaves %s on average."),
                            format_count(field_int(attempt, "candidates")),
                            format_codes_on_average(field_real(verdict, "expected_after")));
    if (!field_bool(verdict, "possible"))
        return why_ruled_out(field(attempt, "clues"), verdict, format_board_of(attempt));
    return field_int(attempt, "candidates") == 1 ? _("It fits every row, and no other code does.")
                                                 : _("It fits every row.");
}

const char *phrase_drill_score(const json_t *drill) {
    return arena_printf(_("The drill is over: %d of %d right."), (int)field_int(drill, "score"),
                        (int)field_int(drill, "questions"));
}
