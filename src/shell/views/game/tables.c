#include "shell/views/game/tables.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/progress.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/board.h"
#include "shell/drawing/table.h"

static void print_ladder(const Screen *screen, const char *name, const Table *table,
                         const json_t *reply) {
    const char *title = screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, name));
    title = screen_dotted(screen,
                          screen_dotted(screen, title, format_board(field_text(reply, "board"))),
                          phrase_period(reply));
    if (field(reply, "group"))
        title = screen_dotted(screen, title, field_text(reply, "group"));
    if (field_bool(reply, "bots"))
        title = screen_dotted(screen, title, _("bots"));
    screen_say(screen, "%s", title);
    table_print(screen, table, reply);
}

static void offer_replay(const Screen *screen, const json_t *reply) {
    const json_t *first = json_array_get(field(reply, "rows"), 0);
    if (first && screen->terminal)
        draw_next(screen, arena_printf("replay %lld", (long long)field_int(first, "game_id")));
}

void view_scores(const Screen *screen, const json_t *reply) {
    print_ladder(screen, _("High scores"), &TABLE_SCORES, reply);
    offer_replay(screen, reply);
}

void view_ranking(const Screen *screen, const json_t *reply) {
    print_ladder(screen, _("Ranking"), &TABLE_RANKING, reply);
    const char *note = phrase_ranking_note(reply);
    if (note)
        screen_say(screen, "%s", note);
}

void view_strength(const Screen *screen, const json_t *reply) {
    print_ladder(screen, _("Strength"), &TABLE_STRENGTH, reply);
    Screen prose = screen_for_prose(screen);
    const char *note = phrase_strength_note(reply);
    if (note)
        screen_say(&prose, "%s", note);
}

void view_history(const Screen *screen, const json_t *reply) {
    screen_say(screen, "%s",
               screen_paint(screen, STYLE_STRONG,
                            arena_printf(_("Games of %s"), field_text(reply, "player"))));
    table_print(screen, &TABLE_HISTORY, reply);
    offer_replay(screen, reply);
}

void view_players(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_PLAYERS, reply);
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field(row, "game_id"))
            screen_say(screen, _("%s is playing %s now, and has made %s."),
                       field_text(row, "player"), format_board(field_text(row, "board")),
                       format_guesses(field_int(row, "guesses")));
}
