/* The coach's words: proofs and reviews, for a beginner to learn from. */
#include <string.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

/* ---- Facts ---- */

typedef enum { JOIN_AND, JOIN_NOR, JOIN_CLAUSES } Joint;

static const char *joined(const json_t *items, Joint joint) {
    const char *list = "";
    size_t count = json_array_size(items);
    for (size_t i = 0; i + 1 < count; i++)
        list = text_listing(list, ", ", json_string_value(json_array_get(items, i)));
    const char *last = json_string_value(json_array_get(items, count - 1));
    if (count < 2)
        return last ? last : "";
    if (joint == JOIN_CLAUSES)
        return arena_printf(_("%s, and %s"), list, last);
    if (joint == JOIN_AND)
        return arena_printf(_("%s and %s"), list, last);
    /* TRANSLATORS: always after a negation, as in "there is no 3 or 8". */
    return arena_printf(_("%s or %s"), list, last);
}

const char *phrase_all_digits(const char *digits) {
    json_t *items = json_array();
    for (; *digits; digits++)
        json_array_append(items, json_stringn(digits, 1));
    return joined(items, JOIN_AND);
}

const char *phrase_all_numbers(const json_t *numbers) {
    json_t *items = json_array();
    FOR_EACH_JSON (number, numbers)
        json_array_append(items, json_sprintf("%d", (int)json_integer_value(number)));
    return joined(items, JOIN_AND);
}

static void add_clause(json_t *clauses, const char *clause) {
    json_array_append(clauses, json_string(clause));
}

static const char *times(int count) {
    if (count > 2)
        return arena_printf(_("%d times"), count);
    return count == 2 ? _("twice") : _("once");
}

static const char *count_clause(const char *digit, int least, int most) {
    if (least == most)
        return arena_printf(_("%s comes exactly %s"), digit, times(most));
    return least ? arena_printf(_("%s comes at least %s"), digit, times(least))
                 : arena_printf(_("%s comes at most %s"), digit, times(most));
}

static void add_counts(json_t *clauses, const json_t *facts) {
    json_t *absent = json_array();
    json_t *present = json_array();
    json_t *others = json_array();
    FOR_EACH_JSON (fact, facts) {
        const char *digit = json_string_value(field_if_any(fact, "digit"));
        if (!digit)
            continue;
        int least = (int)field_int(fact, "at_least");
        int most = (int)field_int(fact, "at_most");
        if (!most)
            add_clause(absent, digit);
        else if (least == 1 && most > 1)
            add_clause(present, digit);
        else
            add_clause(others, count_clause(digit, least, most));
    }
    size_t count = json_array_size(present);
    if (count)
        add_clause(clauses, arena_printf(PLURAL("%s is in the code", "%s are in the code", count),
                                         joined(present, JOIN_AND)));
    json_array_extend(clauses, others);
    if (json_array_size(absent))
        add_clause(clauses, arena_printf(_("there is no %s"), joined(absent, JOIN_NOR)));
}

/* The places that the facts give the digit, or take from it. */
static json_t *places_of(const json_t *facts, char digit, bool taken) {
    /* TRANSLATORS: these go into "%s is %s" and "%s is not %s". */
    static const char *const ORDINALS[PEGS_MAX] = {N_("first"),   N_("second"), N_("third"),
                                                   N_("fourth"),  N_("fifth"),  N_("sixth"),
                                                   N_("seventh"), N_("eighth")};
    json_t *places = json_array();
    FOR_EACH_JSON (fact, facts) {
        if (!field_if_any(fact, "position") || taken != (field(fact, "ruled_out") != NULL))
            continue;
        if (strchr(field_text(fact, taken ? "ruled_out" : "digits"), digit))
            add_clause(places, _(ORDINALS[field_int(fact, "position") - 1]));
    }
    return places;
}

static void add_places(json_t *clauses, const json_t *facts, bool taken) {
    for (const char *digit = "0123456789"; *digit; digit++) {
        const json_t *places = places_of(facts, *digit, taken);
        if (json_array_size(places))
            add_clause(clauses, arena_printf(taken ? _("%s is not %s") : _("%s is %s"),
                                             arena_copy_bytes(digit, 1),
                                             joined(places, taken ? JOIN_NOR : JOIN_AND)));
    }
}

const char *phrase_facts(const json_t *facts) {
    json_t *clauses = json_array();
    add_places(clauses, facts, false);
    add_counts(clauses, facts);
    add_places(clauses, facts, true);
    return joined(clauses, JOIN_CLAUSES);
}

const char *phrase_overlooked(const json_t *inference) {
    const json_t *numbers = field(inference, "move_numbers");
    const char *facts = phrase_facts(field(inference, "facts"));
    if (json_array_size(numbers) > 1)
        return arena_printf(_("The moves before it had shown that %s."), facts);
    return arena_printf(_("Move %s had shown that %s."), phrase_all_numbers(numbers), facts);
}

/* ---- Proofs ---- */

/* The reasons that name no more than their clue, and then the facts. */
static const struct {
    const char *technique;
    const char *sentence;
} REASONS[] = {
    {"no_marks", N_("Clue {clue} has no marks, so {facts}.")},
    {"last_digit", N_("Every other digit has been ruled out there, so {facts}.")},
    {"only_place", N_("No other place is left, so {facts}.")},
    {"placed_marks", N_("The marks of clue {clue} show that {facts}.")},
    {"no_exact", N_("Clue {clue} has no exact marks, so {facts}.")},
    {"marks_used", N_("Clue {clue} has no marks to spare after {digits}, so {facts}.")},
    {"marks_needed",
     N_("With the digits that are left, clue {clue} earns its marks only if {facts}.")},
    {"exact_used", N_("Clue {clue} has no exact marks to spare after {digits}, so {facts}.")},
    {"exact_needed", N_("No other peg of clue {clue} can be exact, so {facts}.")},
    {"no_misplaced",
     N_("Clue {clue} has no misplaced marks, so its digits cannot be in other places: {facts}.")},
    {"pegs_used", N_("The digits that we know fill the code, so {facts}.")},
    {"pegs_needed", N_("The other digits are too few to fill the code, so {facts}.")},
    {"few_marks", N_("Any more would have earned clue {clue} another mark, so {facts}.")},
    {"misplaced_used", N_("Clue {clue} has no misplaced marks to spare after {digits}, so its "
                          "other digits cannot be in other places: {facts}.")},
};

static const char *reason_for(const json_t *step) {
    for (size_t i = 0; i < COUNT(REASONS); i++)
        if (field_is(step, "technique", REASONS[i].technique))
            return _(REASONS[i].sentence);
    return PLURAL("Try each code that is left against clue {clue}. In all that fit, {facts}.",
                  "Try each code that is left against clues {clue}. In all that fit, {facts}.",
                  json_array_size(field(step, "move_numbers")));
}

static const char *inference_of(const json_t *step) {
    const char *takers = field_text(step, "marks_taken_by");
    const char *text =
        text_replace(reason_for(step), "{clue}", phrase_all_numbers(field(step, "move_numbers")));
    text = text_replace(text, "{digits}", phrase_all_digits(takers ? takers : ""));
    return text_replace(text, "{facts}", phrase_facts(field(step, "facts")));
}

const char *phrase_proof_step(const json_t *step) {
    const json_t *supposition = field(step, "supposition");
    if (!supposition)
        return inference_of(step);
    const char *text = arena_printf(_("Suppose that %s."),
                                    phrase_facts(json_pack("[O]", field(supposition, "fact"))));
    FOR_EACH_JSON (link, field(supposition, "steps"))
        text = text_listing(text, " ", inference_of(link));
    const char *facts = phrase_facts(field(step, "facts"));
    int broken = (int)field_int(supposition, "contradicts");
    return text_listing(
        text, " ",
        broken ? arena_printf(_("But then clue %d would have other marks. So in fact %s."), broken,
                              facts)
               : arena_printf(_("But no code can be like that. So in fact %s."), facts));
}

const char *phrase_proved_code(const char *code) {
    return arena_printf(_("So the code is %s."), code);
}

const char *phrase_proof_end(const json_t *reply) {
    if (field(reply, "code"))
        return phrase_proved_code(field_text(reply, "code"));
    return text_listing(
        phrase_codes_left(reply), " ",
        field_bool(reply, "partial")
            ? _("The proof stops here, as to go on is too much work. So far each peg may be:")
            : _("As far as these steps show, each peg may be:"));
}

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
        return _("Perfect play.");
    return arena_printf(_("Perfect play would have saved %s guesses, on average."),
                        format_decimal(cost, 2));
}

const json_t *phrase_key_move(const json_t *review) {
    const json_t *weakest = NULL;
    FOR_EACH_JSON (move, field(review, "moves"))
        if (phrase_tone(move) != TONE_GOOD &&
            (!weakest || field_real(move, "loss") > field_real(weakest, "loss")))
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
