#include "shell/views/club/duels.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/advice.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/duels.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/board.h"
#include "shell/drawing/table.h"

void view_ratings(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_RATINGS, reply);
    const char *note = phrase_ratings_note(reply);
    if (note)
        screen_say(screen, "%s", note);
}

static void print_side(const Screen *screen, const json_t *duel, const json_t *side) {
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, phrase_side_name(side)));
    json_t *facts = phrase_side_facts(duel, side);
    if (field(side, "due") && screen->viewer.duel_here != field_int(duel, "id"))
        json_array_append(facts, json_string(arena_printf(_("to move by %s"),
                                                          format_moment(field_text(side, "due")))));
    FOR_EACH_JSON (fact, facts)
        line = screen_dotted(screen, line, json_string_value(fact));
    screen_say_labelled(screen, "  ", line);
}

void view_duel_standing(const Screen *screen, const json_t *duel, bool goes_on) {
    FOR_EACH_JSON (side, field(duel, "sides"))
        if (field(side, "player"))
            print_side(screen, duel, side);
    bool is_all_here =
        screen->viewer.duel_here == field_int(duel, "id") || (field(duel, "level") && goes_on);
    if (is_all_here && screen->terminal && field_is(duel, "state", "playing"))
        return; /* the next turn comes by itself */
    screen_say(screen, "%s", advice_after(phrase_duel_state(&screen->viewer, duel)));
    if (field_is(duel, "state", "finished") && phrase_own_side(&screen->viewer, duel))
        draw_next(screen,
                  arena_printf("duel rematch %lld|%s|review", (long long)field_int(duel, "id"),
                               field(duel, "level") ? "duel computer" : "duel ratings"));
}

void view_duel(const Screen *screen, const json_t *reply) {
    const json_t *duel = field(reply, "duel");
    const char *line =
        screen_dotted(screen, "",
                      screen_paint(screen, STYLE_STRONG,
                                   arena_printf(_("Duel %lld"), (long long)field_int(duel, "id"))));
    FOR_EACH_JSON (fact, phrase_duel_facts(duel))
        line = screen_dotted(screen, line, json_string_value(fact));
    screen_say(screen, "%s",
               screen_dotted(screen, line, format_keyword(field_text(duel, "state"))));
    view_duel_standing(screen, duel, false);
}

void view_rival_game(const Screen *screen, const json_t *game, size_t from, size_t to) {
    draw_moves(screen, game, from, to, false);
    if (to == json_array_size(field(game, "moves")))
        screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_rival_outcome(game)));
}

void view_duel_code(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "rival_game");
    if (game)
        view_rival_game(screen, game, 0, json_array_size(field(game, "moves")));
    view_duel(screen, reply);
}
