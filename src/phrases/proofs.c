/* A proof in words. Each step names its rows, and gives a reason that can be checked on the board.
 */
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

static const char *phrase_all_numbers(const json_t *numbers) {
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

/* The places that the facts give the digit, or take from it: "first or third". */
static const char *places_of(const json_t *facts, char digit, bool taken) {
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
    return joined(places, taken ? JOIN_NOR : JOIN_AND);
}

/* Digits that are ruled off the same pegs share a clause. */
static void add_places(json_t *clauses, const json_t *facts, bool taken) {
    json_t *digits_by_places = json_object();
    for (const char *digit = "0123456789"; *digit; digit++) {
        const char *places = places_of(facts, *digit, taken);
        const char *others = json_string_value(json_object_get(digits_by_places, places));
        if (*places)
            field_set(digits_by_places, places, json_sprintf("%s%c", others ? others : "", *digit));
    }
    const char *places = NULL;
    json_t *digits = NULL;
    json_object_foreach (digits_by_places, places, digits)
        add_clause(clauses, arena_printf(taken ? PLURAL("%s is not %s", "%s are not %s",
                                                        json_string_length(digits))
                                               : _("%s is %s"),
                                         phrase_all_digits(json_string_value(digits)), places));
}

static const char *phrase_facts(const json_t *facts) {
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

/* ---- Rows ---- */

typedef enum { ANY_MARKS, EXACT_MARKS, MISPLACED_MARKS } MarkKind;

static const char *marks_text(int count, MarkKind kind) {
    if (kind == EXACT_MARKS)
        return count ? arena_printf(PLURAL("%d exact mark", "%d exact marks", count), count)
                     : _("no exact marks");
    if (kind == MISPLACED_MARKS)
        return count ? arena_printf(PLURAL("%d misplaced mark", "%d misplaced marks", count), count)
                     : _("no misplaced marks");
    return count ? arena_printf(PLURAL("%d mark", "%d marks", count), count) : _("no marks");
}

static const json_t *row_numbered(const json_t *clues, int64_t number) {
    return json_array_get(clues, (size_t)number - 1);
}

static int marks_of(const json_t *row, MarkKind kind) {
    int count = 0;
    for (const char *mark = field_text(row, "clue"); *mark; mark++)
        count += (*mark == 'x' && kind != MISPLACED_MARKS) || (*mark == 'y' && kind != EXACT_MARKS);
    return count;
}

/* "2 (1344)", to follow the word for a row. */
static const char *row_label(const json_t *clues, int64_t number) {
    return arena_printf("%d (%s)", (int)number, field_text(row_numbered(clues, number), "guess"));
}

static const char *row_has(const json_t *clues, int64_t number, MarkKind kind) {
    const json_t *row = row_numbered(clues, number);
    int count = marks_of(row, kind);
    if (count)
        return arena_printf(_("Row %s has %s."), row_label(clues, number), marks_text(count, kind));
    if (kind == ANY_MARKS)
        return arena_printf(_("Row %s has no marks."), row_label(clues, number));
    return arena_printf(kind == EXACT_MARKS ? _("Row %s has no exact marks.")
                                            : _("Row %s has no misplaced marks."),
                        row_label(clues, number));
}

/* ---- Inferences ---- */

/* An inference says what marks its rows have, then what it takes as known, and then this. */
static const struct {
    const char *technique;
    MarkKind marks;
    const char *reason;
} REASONS[] = {
    /* TRANSLATORS: keep {facts}, {digits} and {pegs} as they are. */
    {"no_marks", ANY_MARKS, N_("So {facts}.")},
    {"last_digit", ANY_MARKS, N_("No other digit is left for that place, so {facts}.")},
    {"only_place", ANY_MARKS, N_("No other place is left, so {facts}.")},
    {"placed_marks", ANY_MARKS, N_("Each mark belongs to the peg in its place, so {facts}.")},
    {"no_exact", EXACT_MARKS, N_("So {facts}.")},
    {"marks_used", ANY_MARKS, N_("That leaves no mark for its other pegs, so {facts}.")},
    {"marks_needed", ANY_MARKS,
     N_("Each of its pegs that can earn a mark must do so, so {facts}.")},
    {"exact_used", EXACT_MARKS, N_("That leaves no exact mark for its other pegs, so {facts}.")},
    {"exact_needed", EXACT_MARKS,
     N_("Each of its pegs that can be in the right place must be, so {facts}.")},
    {"no_misplaced", MISPLACED_MARKS,
     N_("Each of its pegs is in the right place or earns nothing, so {facts}.")},
    {"pegs_used", ANY_MARKS, N_("That fills all {pegs} places, so {facts}.")},
    {"pegs_needed", ANY_MARKS, N_("That is too few to fill {pegs} places unless {facts}.")},
    {"few_marks", ANY_MARKS, NULL},
    {"misplaced_used", MISPLACED_MARKS,
     N_("That leaves no misplaced mark after {digits}. Each other peg is in the right place or "
        "earns nothing, so {facts}.")},
    {"all_accounted_for", ANY_MARKS,
     N_("That accounts for all {pegs} pegs of the code, so {facts}.")},
    {"one_peg_changed", EXACT_MARKS, N_("The two rows differ in just one peg, so {facts}.")},
    {"one_digit_changed", ANY_MARKS,
     N_("They have the same digits but for one, which must earn the extra mark. So {facts}.")},
};

static const char *then(const char *earlier, const char *later) {
    return later ? text_listing(earlier, " ", later) : earlier;
}

static const char *one_fact(const json_t *fact) {
    return phrase_facts(json_pack("[O]", fact));
}

/* An inference with no row of its own names those that showed what it knows. */
static const char *givens_of(const json_t *grounds, bool is_supposed, bool names_rows) {
    const char *givens = phrase_facts(field(grounds, "givens"));
    const json_t *rows = field(grounds, "givens_from");
    if (!*givens)
        return NULL;
    if (json_array_size(field(grounds, "limits")))
        givens = arena_printf(_("%s, which means that %s"), givens,
                              phrase_facts(field(grounds, "limits")));
    if (is_supposed)
        return arena_printf(_("By now %s."), givens);
    if (!names_rows || !json_array_size(rows))
        return arena_printf(_("We know that %s."), givens);
    return arena_printf(PLURAL("From row %s we know that %s.", "From rows %s we know that %s.",
                               json_array_size(rows)),
                        phrase_all_numbers(rows), givens);
}

/* Where a row's marks say less, each digit has a sentence of its own. */
static const char *reasons_by_digit(const json_t *step, int marks) {
    const char *text = "";
    FOR_EACH_JSON (fact, field(step, "facts")) {
        const char *digit = field_text(fact, "digit");
        if (field_is(step, "technique", "few_marks"))
            text = then(text,
                        arena_printf(_("It would have more if %s came %s, so %s."), digit,
                                     times((int)field_int(fact, "at_most") + 1), one_fact(fact)));
        else if (marks == field_int(fact, "at_least"))
            text = then(
                text, arena_printf(_("Only %s can earn it a mark, so %s."), digit, one_fact(fact)));
        else
            text = then(
                text, arena_printf(_("Its pegs that are not %s can earn at most %s, so %s."), digit,
                                   marks_text(marks - (int)field_int(fact, "at_least"), ANY_MARKS),
                                   one_fact(fact)));
    }
    return text;
}

static const char *inference_of(const json_t *clues, const json_t *step, bool is_supposed) {
    size_t kind = 0;
    while (kind + 1 < COUNT(REASONS) && !field_is(step, "technique", REASONS[kind].technique))
        kind++;
    const json_t *numbers = field(step, "move_numbers");
    const char *text = "";
    int marks = 0;
    FOR_EACH_JSON (number, numbers) {
        text = then(text, row_has(clues, json_integer_value(number), REASONS[kind].marks));
        marks = marks_of(row_numbered(clues, json_integer_value(number)), ANY_MARKS);
    }
    if (field_is(step, "technique", "all_accounted_for") && json_array_size(numbers) > 1)
        text = then(text, _("They share no digit, so each mark is for a different peg."));
    text = then(text, givens_of(step, is_supposed, !json_array_size(numbers)));
    if (!REASONS[kind].reason ||
        (field_is(step, "technique", "marks_needed") && field_int(step, "marks_bound") > marks))
        return then(text, reasons_by_digit(step, marks));
    const char *takers = field_text(step, "marks_taken_by");
    const char *reason =
        text_replace(_(REASONS[kind].reason), "{digits}", phrase_all_digits(takers ? takers : ""));
    reason = text_replace(reason, "{pegs}",
                          arena_printf("%zu", strlen(field_text(row_numbered(clues, 1), "guess"))));
    return then(text, text_replace(reason, "{facts}", phrase_facts(field(step, "facts"))));
}

/* ---- Suppositions and cases ---- */

static const struct {
    const char *kind;
    MarkKind marks;
    const char *sentence;
} FAILURES[] = {
    /* TRANSLATORS: keep {row}, {bound} and {marks} as they are. */
    {"too_many_marks", ANY_MARKS,
     N_("Then row {row} would have at least {bound}, but it has {marks}.")},
    {"too_many_exact", EXACT_MARKS,
     N_("Then row {row} would have at least {bound}, but it has {marks}.")},
    {"too_many_misplaced", MISPLACED_MARKS,
     N_("Then row {row} would have at least {bound}, but it has {marks}.")},
    {"too_few_marks", ANY_MARKS,
     N_("Then row {row} could have at most {bound}, but it has {marks}.")},
    {"too_few_exact", EXACT_MARKS,
     N_("Then row {row} could have at most {bound}, but it has {marks}.")},
    {"exact_elsewhere", EXACT_MARKS,
     N_("Then the exact marks of row {row} would be in other places.")},
    {"empty_peg", ANY_MARKS, N_("Then no digit is left for that place.")},
    {"too_many_digits", ANY_MARKS, N_("That is more digits than the code has places.")},
    {"too_few_digits", ANY_MARKS, N_("That is too few digits to fill the code.")},
    {"facts_clash", ANY_MARKS, N_("That cannot all be true.")},
};

static const char *failure_of(const json_t *clues, const json_t *supposition) {
    const json_t *failure = field(supposition, "failure");
    size_t kind = 0;
    while (kind + 1 < COUNT(FAILURES) && !field_is(failure, "kind", FAILURES[kind].kind))
        kind++;
    const char *text = _(FAILURES[kind].sentence);
    int64_t broken = field_int(supposition, "contradicts");
    int bound = (int)field_int(failure, "marks_bound");
    MarkKind marks = FAILURES[kind].marks;
    if (broken) {
        if (!bound && !field_is(failure, "kind", "exact_elsewhere"))
            text = _("Then row {row} would have {bound}, but it has {marks}.");
        text = text_replace(text, "{row}", row_label(clues, broken));
        text = text_replace(text, "{bound}", marks_text(bound, marks));
        text = text_replace(text, "{marks}",
                            marks_text(marks_of(row_numbered(clues, broken), marks), marks));
    }
    const char *givens = givens_of(failure, true, false);
    return givens ? then(givens, text) : text;
}

/* Which rows rule the cases out, a sentence for each. */
static const char *cases_by_row(const json_t *clues, const json_t *cases) {
    const char *text = "";
    for (int64_t row = 1; row <= (int64_t)json_array_size(clues); row++) {
        json_t *codes = json_array();
        FOR_EACH_JSON (each, field(cases, "codes"))
            if (field_int(each, "contradicts") == row)
                add_clause(codes, field_text(each, "code"));
        const json_t *clue = row_numbered(clues, row);
        if (json_array_size(codes))
            text = then(text, arena_printf(PLURAL("%s would not give row %s its marks (%s).",
                                                  "%s would not give row %s its marks (%s).",
                                                  json_array_size(codes)),
                                           joined(codes, JOIN_AND), row_label(clues, row),
                                           phrase_counts_of(field_text(clue, "clue"))));
    }
    return text;
}

static const char *cases_of(const json_t *clues, const json_t *cases) {
    const json_t *rows = field(cases, "narrowed_by");
    int64_t count = field_int(cases, "count");
    const char *text =
        json_array_size(rows)
            ? arena_printf(
                  PLURAL("Take the codes like that which fit row %s and what we know: %s in all.",
                         "Take the codes like that which fit rows %s and what we know: %s in all.",
                         json_array_size(rows)),
                  phrase_all_numbers(rows), format_count(count))
            : arena_printf(PLURAL("With what we know, that leaves %s code.",
                                  "With what we know, that leaves %s codes.", count),
                           format_count(count));
    text = then(text, cases_by_row(clues, cases));
    return count > (int64_t)json_array_size(field(cases, "codes"))
               ? then(text, _("The others fail in the same way."))
               : text;
}

const char *phrase_proof_step(const json_t *clues, const json_t *step) {
    const json_t *supposition = field(step, "supposition");
    const json_t *cases = field(step, "cases");
    if (!supposition && !cases)
        return inference_of(clues, step, false);
    const char *text =
        arena_printf(_("Suppose that %s."), one_fact(field(cases ? cases : supposition, "fact")));
    FOR_EACH_JSON (link, field(supposition, "steps"))
        text = then(text, inference_of(clues, link, true));
    text = then(text, cases ? cases_of(clues, cases) : failure_of(clues, supposition));
    return then(text, arena_printf(_("So in fact %s."), phrase_facts(field(step, "facts"))));
}

const char *phrase_proved_code(const char *code) {
    return arena_printf(_("So the code is %s."), code);
}

const char *phrase_proof_end(const json_t *reply) {
    if (field(reply, "code"))
        return phrase_proved_code(field_text(reply, "code"));
    return text_listing(phrase_codes_left(reply), " ",
                        field_bool(reply, "partial")
                            ? _("The steps stop here, as the rest would be long. Trying every code "
                                "shows that each peg may be:")
                            : _("Each peg may be:"));
}
