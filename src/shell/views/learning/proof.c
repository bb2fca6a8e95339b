#include "shell/views/learning/proof.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/learning/proofs.h"
#include "shell/drawing/shapes.h"

void view_proof_clues(const Screen *screen, const json_t *clues, Board board) {
    FOR_EACH_JSON (clue, clues)
        screen_say(screen, _("Clue %zu: %s  %s"), clue_index + 1,
                   draw_pegs(screen, field_text(clue, "guess"), true),
                   board.positional ? field_text(clue, "clue")
                                    : phrase_counts_of(field_text(clue, "clue")));
}

void view_proof_steps(const Screen *screen, const json_t *steps) {
    Screen prose = screen_for_prose(screen);
    FOR_EACH_JSON (step, steps)
        screen_say_labelled(&prose, "- ", field_text(step, "text"));
}

void view_proof(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    if (field(reply, "game_id"))
        screen_say(screen, _("Game %lld"), (long long)field_int(reply, "game_id"));
    view_proof_clues(screen, field(reply, "clues"), format_board_of(reply));
    if (json_array_size(field(reply, "clues")))
        screen_put_line(screen, "");
    view_proof_steps(screen, field(reply, "steps"));
    screen_say(&prose, "%s", phrase_proof_end(reply));
    if (field(reply, "code"))
        return;
    FOR_EACH_JSON (digits, field(reply, "may_be"))
        screen_say(screen, _("Peg %zu: %s"), digits_index + 1,
                   draw_pegs(screen, json_string_value(digits), false));
}
