/* The words of the tutorial and of puzzles. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

/* ---- The tutorial ---- */

typedef struct {
    const char *topic;
    const char *task;
    const char *moral; /* for a guess that does the task */
    const char *help;  /* for one that does not */
} Script;

static const Script SCRIPTS[] = {
    {"exact",
     N_("In a game you guess a covered code, and each guess earns marks. For now you can see the "
        "code. Make a guess that has a digit in its right place."),
     N_("A right digit in its right place earns an exact mark. To win, make them all exact."),
     N_("None is in its place yet. Try starting with 1.")},
    {"misplaced", N_("Now put one of the code's digits in a wrong place."),
     N_("A right digit in a wrong place earns a misplaced mark."),
     N_("None earned a misplaced mark. Try starting with 3, and ending with 5.")},
    {"order", N_("Now get only the last digit right, and watch where its mark goes."),
     N_("Your last digit earned the exact mark, yet that mark comes first. The order of the marks "
        "means nothing: they say how many, never which."),
     N_("Only the last should be in its place. Try 4 4 3.")},
    {"repeats",
     N_("A code may repeat a digit, as this new one does. Guess a 2 on every peg, or a 5."),
     N_("Each digit of the code gives one mark at most, so a copy too many earns nothing."),
     N_("Use a digit more often than the code does. Try 2 2 2.")},
    {"deduction",
     N_("Now the code is covered, and just one code fits these three guesses. Which? Look at move "
        "1 first: it earned no marks, so the code has none of its digits."),
     N_("You worked it out! Move 1 left only 4 and 5, move 2 kept 4 off the first peg, and move 3 "
        "kept 5 off the others."),
     N_("Try again.")},
};

static const Script *script_of(const json_t *object) {
    const Script *script = SCRIPTS;
    while (script < SCRIPTS + COUNT(SCRIPTS) - 1 && !field_is(object, "topic", script->topic))
        script++;
    return script;
}

const char *phrase_lesson(const json_t *tutorial) {
    if (field_is(tutorial, "state", "left"))
        return _("You have left the tutorial.");
    if (field_is(tutorial, "state", "finished"))
        return _(
            "That is the whole game: guess, read the marks, and make your next guess fit them.");
    return _(script_of(tutorial)->task);
}

const char *phrase_lesson_heading(const json_t *tutorial) {
    return arena_printf(_("Tutorial, step %d of %d"), (int)field_int(tutorial, "lesson"),
                        (int)field_int(tutorial, "lessons"));
}

static const char *what_the_peg_earned(char digit, char mark, const char *secret) {
    if (mark == 'x')
        return arena_printf(_("%c is in its place"), digit);
    if (mark == 'y')
        return arena_printf(_("%c belongs elsewhere"), digit);
    return arena_printf(
        strchr(secret, digit) ? _("a spare %c earns no mark") : _("%c is not in the code"), digit);
}

static const char *peg_by_peg(const json_t *attempt) {
    const char *guess = field_text(attempt, "guess");
    const char *clauses = "";
    for (size_t peg = 0; guess[peg]; peg++) {
        const char *clause = what_the_peg_earned(guess[peg], field_text(attempt, "positional")[peg],
                                                 field_text(attempt, "secret"));
        if (!strstr(clauses, clause))
            clauses = text_listing(clauses, "; ", clause);
    }
    return arena_printf("%s.", clauses);
}

const char *phrase_lesson_attempt(const json_t *attempt) {
    const Script *script = script_of(attempt);
    const char *verdict = _(field_bool(attempt, "passed") ? script->moral : script->help);
    if (!field_is(attempt, "topic", "deduction"))
        return text_listing(peg_by_peg(attempt), " ", verdict);
    const json_t *overlooked = field(attempt, "overlooked");
    return overlooked ? text_listing(phrase_overlooked(overlooked), " ", verdict) : verdict;
}

const char *phrase_nudge(const json_t *guidance) {
    if (field_bool(guidance, "good_test"))
        return _("A good test: that guess could not win, but it tells the codes apart.");
    if (field(guidance, "overlooked"))
        return phrase_overlooked(field(guidance, "overlooked"));
    int move = (int)field_int(guidance, "contradicts");
    return move ? arena_printf(_("Move %d had ruled that code out."), move) : NULL;
}

const char *phrase_digit_known(const json_t *known) {
    const json_t *positions = field(known, "positions");
    int least = (int)field_int(known, "at_least");
    const char *pegs = "";
    FOR_EACH_JSON (position, positions)
        pegs = text_listing(pegs, ",", json_line(position));
    if (*pegs)
        return arena_printf(PLURAL("peg %s", "pegs %s", json_array_size(positions)), pegs);
    if (least > 1)
        return arena_printf(_("%d or more"), least);
    /* TRANSLATORS: of a digit that is in the code, and of one that is not. */
    const char *const words[] = {_("in"), _("out")};
    if (least)
        return words[0];
    return field_int(known, "at_most") ? "?" : words[1];
}

/* ---- Puzzles ---- */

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
    return arena_printf(_("Not this time: %s does not fit row %d."), field_text(puzzle, "answer"),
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
            return arena_printf(_("A rating has a ? with fewer than %d puzzles."),
                                RATING_PUZZLES_MIN);
    return NULL;
}
