#include "mastermind/phrases/sentences/hints.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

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
    return arena_printf(_("Strategy: %s."), field_text(reply, "strategy"));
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
