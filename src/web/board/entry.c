#include "web/board/entry.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "web/board/board.h"
#include "web/html/forms.h"

Html entry_palette(const char *digits) {
    Html keys = {0};
    for (const char *digit = digits; *digit; digit++)
        html_add(&keys, HTML("<button type='button' class='peg d{}' data-digit='{}'>{}</button>",
                             *digit - '0', *digit - '0', *digit - '0'));
    return HTML("<div class='palette k{}' role='group' aria-label='{}' data-crossed='{}' "
                "data-held='{}'>{}</div>",
                strlen(digits), _("Colours"), _("crossed out"), _("held"), keys);
}

Html entry_erase_button(void) {
    return HTML("<button type='button' class='button' data-erase aria-label='{}'>⌫</button>",
                _("Erase"));
}

Html entry_of_code(int pegs, const char *digits, Html typed) {
    Html holes = {0};
    for (int place = 1; place <= pegs; place++)
        html_add(&holes, board_hole(place));
    return HTML("<div class='entry' data-entry><div class='board p{} sample'><div class='row next'>"
                "<span class='line'><span class='pegs'>{}</span></span></div></div>{}"
                "<div class='typed'>{}</div>{}</div>",
                pegs, holes, entry_erase_button(), typed, entry_palette(digits));
}

Html entry_field(const json_t *problem, const char *typed_before) {
    const char *label = arena_printf(_("Your guess: %d digits out of %s"),
                                     format_board_of(problem).pegs, field_text(problem, "digits"));
    return forms_text(label, "arg", typed_before, HTML("inputmode='numeric' autocomplete='off'"));
}

Html entry_of_answer(const json_t *problem, const char *typed_before) {
    return entry_of_code(format_board_of(problem).pegs, field_text(problem, "digits"),
                         entry_field(problem, typed_before));
}
