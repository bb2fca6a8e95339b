#include "mastermind/phrases/sentences/learning/proofs.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/sentences/hints.h"
#include "mastermind/phrases/sentences/learning/facts.h"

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
