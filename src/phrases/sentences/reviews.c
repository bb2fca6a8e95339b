#include "mastermind/phrases/sentences/reviews.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/hints.h"
#include "mastermind/phrases/sentences/learning/facts.h"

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

/* A guess that cannot be the secret is no fault if it tells enough, so it is not scolded then. */
static const char *why_impossible(const json_t *review, const json_t *move) {
    if (field_bool(move, "possible"))
        return NULL;
    int number = (int)field_int(move, "contradicts");
    if (!number)
        return _("It could not be the secret, which repeats no digit.");

    const json_t *earlier = json_array_get(field(review, "moves"), (size_t)number - 1);
    const char *why =
        field(move, "overlooked")
            ? phrase_overlooked(field(move, "overlooked"))
            : arena_printf(_("Move %d had ruled it out: if %s were the secret, %s would have "
                             "earned %s, not %s."),
                           number, field_text(move, "guess"), field_text(earlier, "guess"),
                           field_text(move, "would_have_earned"), field_text(earlier, "clue"));
    return phrase_tone(move) == TONE_GOOD
               ? text_listing(why, " ", _("It was a useful test all the same."))
               : why;
}

static const char *format_codes_on_average(double codes) {
    return codes < 10 ? format_decimal(codes, 1) : format_count((int64_t)(codes + 0.5));
}

static const char *what_was_better(const json_t *move) {
    if (field_is(move, "verdict", "best") || field_int(move, "before") == 1)
        return NULL;
    const char *best = field_text(move, "best");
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
    if (!field_bool(move, "possible") &&
        !field_bool(move, "best_possible")) /* or it would seem unfair */
        advice = text_listing(advice, " ", phrase_test_guess(best));
    double cost = field_real(move, "cost");
    if (!field(move, "cost"))
        return advice;
    return text_listing(
        advice, " ",
        arena_printf(_("Cost: %s guesses."), format_decimal(cost, cost < 0.01 ? 3 : 2)));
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

const char *phrase_review_marks(const json_t *review) {
    return arena_printf(_("Skill %d of 100, luck %d (50 is usual)."),
                        (int)field_int(review, "skill"), (int)field_int(review, "luck"));
}

const char *phrase_review_cost(const json_t *review) {
    double cost = 0;
    FOR_EACH_JSON (move, field(review, "moves")) {
        if (!field(move, "cost"))
            return NULL;
        cost += field_real(move, "cost");
    }
    if (cost == 0)
        return _("Perfect play.");
    return arena_printf(_("Perfect play would have saved %s guesses, on average."),
                        format_decimal(cost, 2));
}

const json_t *phrase_key_move(const json_t *review) {
    const json_t *weakest = NULL;
    FOR_EACH_JSON (move, field(review, "moves"))
        if (phrase_tone(move) != TONE_GOOD &&
            (!weakest || field_int(move, "skill") < field_int(weakest, "skill")))
            weakest = move;
    return weakest;
}

const char *phrase_key_moment(const json_t *review) {
    const json_t *move = phrase_key_move(review);
    if (!move)
        return _("No move went wrong.");
    const char *text = arena_printf(_("What mattered most was move %d, %s."),
                                    (int)field_int(move, "move"), field_text(move, "guess"));
    const char *why = why_impossible(review, move);
    const char *better = what_was_better(move);
    text = why ? text_listing(text, " ", why) : text;
    return text_listing(text, " ", better ? better : what_it_did(move));
}

int phrase_move_to_retry(const json_t *review) {
    return field_is(review, "state", "open") ? 0 : (int)field_int(phrase_key_move(review), "move");
}
