#include "shell/views/game/proof.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/proofs.h"
#include "shell/drawing/shapes.h"

void view_proof(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    FOR_EACH_JSON (clue, field(reply, "clues"))
        screen_say(screen, _("Clue %zu: %s  %s"), clue_index + 1,
                   draw_pegs(screen, field_text(clue, "guess"), true),
                   format_board_of(reply).positional ? field_text(clue, "clue")
                                                     : phrase_counts_of(field_text(clue, "clue")));
    if (json_array_size(field(reply, "clues")))
        screen_put_line(screen, "");
    FOR_EACH_JSON (step, field(reply, "steps"))
        screen_say_labelled(&prose, "- ", field_text(step, "text"));
    screen_say(&prose, "%s", phrase_proof_end(reply));
    if (field(reply, "code"))
        return;
    FOR_EACH_JSON (digits, field(reply, "may_be"))
        screen_say(screen, _("Peg %zu: %s"), digits_index + 1,
                   draw_pegs(screen, json_string_value(digits), false));
}
