/* The views of duels. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/engine/rating.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

const Table DUELS_TABLE = {.empty = N_("No duels yet. Invite someone with duel new NAME."),
                           .columns = {{"id", N_("No."), CELL_NUMBER, 0},
                                       {"players", N_("Players"), CELL_NAME, 0},
                                       {"board", N_("Board"), CELL_BOARD, 2},
                                       {"rounds", N_("Rounds"), CELL_NUMBER, 3},
                                       {"state", N_("State"), CELL_KEYWORD, 0},
                                       {"winner", N_("Winner"), CELL_NAME, 1}}};

const Table RATINGS_TABLE = {.empty = N_("No duel has been finished yet."),
                             .columns = {{"rank", N_("Rank"), CELL_NUMBER, 0},
                                         {"player", N_("Player"), CELL_NAME, 0},
                                         {"rating", N_("Rating"), CELL_ROUNDED, 0},
                                         {"deviation", N_("Deviation"), CELL_ROUNDED, 3},
                                         {"duels", N_("Duels"), CELL_NUMBER, 2},
                                         {"provisional", N_("Provisional"), CELL_YES_NO, 0}}};

void view_ratings(const Screen *screen, const json_t *reply) {
    table_print(screen, &RATINGS_TABLE, reply);
    bool any_provisional = false;
    FOR_EACH_JSON (row, field(reply, "rows"))
        any_provisional |= field_bool(row, "provisional");
    if (any_provisional)
        say(screen, _("A rating is provisional with fewer than %d duels, or none for a year."),
            RATING_DUELS_MIN);
}

/* The duel as the player at the keyboard sees it. For an onlooker `own` is the inviter's side. */
typedef struct {
    long long id;
    bool takes_part;
    bool invited;
    const json_t *own;
    const json_t *other;
} Viewpoint;

static Viewpoint viewpoint_of(const Screen *screen, const json_t *duel) {
    const json_t *sides = field(duel, "sides");
    bool invited = field_is(json_array_get(sides, 1), "player", screen->session->name);
    const json_t *own = json_array_get(sides, invited);
    return (Viewpoint){field_int(duel, "id"), field_is(own, "player", screen->session->name),
                       invited, own, json_array_get(sides, !invited)};
}

static const char *name_of(const json_t *side) {
    return field(side, "player") ? field_text(side, "player") : _("(deleted)");
}

static const char *result_of(const json_t *duel, Viewpoint view) {
    int64_t own = field_int(view.own, "guesses");
    int64_t other = field_int(view.other, "guesses");
    const char *winner = field(duel, "winner") ? field_text(duel, "winner") : _("(deleted)");
    if (field_bool(duel, "forfeit"))
        return arena_printf(_("%s wins duel %lld by forfeit."), winner, view.id);
    if (!field(view.own, "player") || !field(view.other, "player")) /* whose games are gone */
        return arena_printf(_("Duel %lld is over."), view.id);
    if (field_bool(duel, "drawn"))
        return arena_printf(_("Duel %lld is a draw, with %s each."), view.id, format_guesses(own));
    return arena_printf(_("%s wins duel %lld, with %s against %d."), winner, view.id,
                        format_guesses(MIN(own, other)), (int)MAX(own, other));
}

const char *duel_sentence(const Screen *screen, const json_t *duel) {
    Viewpoint view = viewpoint_of(screen, duel);
    const char *other = name_of(view.other);
    if (field_is(duel, "state", "finished"))
        return result_of(duel, view);
    if (field_is(duel, "state", "declined"))
        return arena_printf(_("Duel %lld with %s was called off."), view.id, other);
    if (field_is(duel, "state", "lapsed"))
        return arena_printf(_("Duel %lld with %s has lapsed, unrated."), view.id, other);
    if (!view.takes_part)
        return arena_printf(_("Duel %lld is not over yet."), view.id);
    if (view.invited && field_is(duel, "state", "invited"))
        return arena_printf(_("%1$s invites you to a duel. Type duel code %2$lld to accept, or "
                              "duel decline %2$lld."),
                            other, view.id);
    if (field_is(view.own, "turn", "code"))
        return arena_printf(_("Set a code for %s: duel code %lld"), other, view.id);
    if (field_is(view.own, "turn", "play"))
        return arena_printf(_("%s has set a code for you: duel play %lld"), other, view.id);
    return arena_printf(_("Duel %lld waits for %s."), view.id, other);
}

static void print_side(const Screen *screen, const json_t *duel, const json_t *side) {
    const char *line = dotted(screen, "", paint(screen, STYLE_STRONG, name_of(side)));
    line = dotted(screen, line,
                  arena_printf(_("rounds played: %d of %d"), (int)field_int(side, "rounds_done"),
                               (int)field_int(duel, "rounds")));
    line = dotted(screen, line, format_guesses(field_int(side, "guesses")));
    if (field(side, "rating") && field(side, "rating_before"))
        line = dotted(screen, line,
                      arena_printf(_("rated %.0f before, %.0f now"),
                                   field_real(side, "rating_before"), field_real(side, "rating")));
    else if (field(side, "due") && screen->session->duel_here != field_int(duel, "id"))
        line = dotted(screen, line,
                      arena_printf(_("to move by %s"), format_moment(field_text(side, "due"))));
    say_labelled(screen, "  ", line);
}

void print_duel_standing(const Screen *screen, const json_t *duel) {
    FOR_EACH_JSON (side, field(duel, "sides"))
        if (field(side, "player"))
            print_side(screen, duel, side);
    if (screen->session->duel_here == field_int(duel, "id") && screen->terminal &&
        field_is(duel, "state", "playing"))
        return; /* the next turn comes by itself */
    say(screen, "%s", duel_sentence(screen, duel));
    if (field_is(duel, "state", "finished") && viewpoint_of(screen, duel).takes_part)
        print_next(screen, arena_printf("duel rematch %lld|duel ratings|review",
                                        (long long)field_int(duel, "id")));
}

void view_duel(const Screen *screen, const json_t *reply) {
    const json_t *duel = field(reply, "duel");
    const char *line =
        dotted(screen, "",
               paint(screen, STYLE_STRONG,
                     arena_printf(_("Duel %lld"), (long long)field_int(duel, "id"))));
    line = dotted(screen, dotted(screen, line, format_board(field_text(duel, "board"))),
                  format_rounds(duel));
    say(screen, "%s", dotted(screen, line, format_keyword(field_text(duel, "state"))));
    print_duel_standing(screen, duel);
}
