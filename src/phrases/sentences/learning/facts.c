#include "mastermind/phrases/sentences/learning/facts.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/engine/board.h"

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
