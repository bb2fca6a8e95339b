#include "mastermind/phrases/sentences/hints.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"

const char *phrase_codes_left(const json_t *reply) {
    int64_t count = field_int(reply, "candidates");
    return arena_printf(PLURAL("%s code fits the clues.", "%s codes fit the clues.", count),
                        format_count(count));
}

const char *phrase_how_chosen(const json_t *reply) {
    if (field_is(reply, "strategy", "optimal"))
        return _("No guess is better.");
    if (field_bool(reply, "estimated"))
        return _("It is the best of a sample.");
    return arena_printf(_("Strategy: %s."), field_text(reply, "strategy"));
}
