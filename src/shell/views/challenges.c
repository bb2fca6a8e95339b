/* The views of challenges, the daily, and who is playing. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

const Table STANDINGS_TABLE = {.empty = N_("Nobody has played it yet."),
                               .columns = {{"rank", N_("Rank"), CELL_NUMBER, 0},
                                           {"player", N_("Player"), CELL_NAME, 0},
                                           {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                           {"guesses", N_("Guesses"), CELL_NUMBER, 0},
                                           {"seconds", N_("Time"), CELL_SECONDS, 0},
                                           {"game_id", N_("Game"), CELL_NUMBER, 1}}};

const Table CHALLENGES_TABLE = {.empty = N_("No challenges yet. Set one with challenge new TITLE."),
                                .columns = {{"id", N_("No."), CELL_NUMBER, 0},
                                            {"title", N_("Title"), CELL_NAME, 0},
                                            {"board", N_("Board"), CELL_BOARD, 1},
                                            {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                            {"closes", N_("Closes"), CELL_MOMENT, 0},
                                            {"closed", N_("Closed"), CELL_YES_NO, 3},
                                            {"group", N_("Group"), CELL_TEXT, 4}}};

const Table WHO_TABLE = {.empty = N_("Nobody is playing just now."),
                         .columns = {{"player", N_("Player"), CELL_NAME, 0},
                                     {"board", N_("Board"), CELL_BOARD, 1},
                                     {"game_id", N_("Game"), CELL_NUMBER, 0},
                                     {"guesses", N_("Guesses"), CELL_NUMBER, 0}}};

const char *format_rounds(const json_t *contest) {
    int64_t rounds = field_int(contest, "rounds");
    return arena_printf(PLURAL("%d round", "%d rounds", rounds), (int)rounds);
}

static void print_challenge_heading(const Screen *screen, const json_t *challenge) {
    const char *title = field_text(challenge, "title");
    bool daily = field_bool(challenge, "is_daily");
    title =
        daily ? arena_printf(_("The daily of %s"), title)
              : arena_printf(_("Challenge %lld: %s"), (long long)field_int(challenge, "id"), title);
    const char *line = dotted(screen, "", paint(screen, STYLE_STRONG, title));
    if (!daily)
        line = dotted(screen, dotted(screen, line, format_board(field_text(challenge, "board"))),
                      format_rounds(challenge));
    if (field(challenge, "group"))
        line = dotted(screen, line, field_text(challenge, "group"));
    const char *when = format_moment(field_text(challenge, "closes"));
    say(screen, "%s",
        dotted(
            screen, line,
            arena_printf(field_bool(challenge, "closed") ? _("closed %s") : _("closes %s"), when)));
}

void print_challenge_next(const Screen *screen, const json_t *challenge) {
    long long id = field_int(challenge, "id");
    int64_t done = field_int(challenge, "rounds_done");
    bool more = !field_bool(challenge, "closed") && done < field_int(challenge, "rounds");
    if (more && done)
        say(screen, _("Round %d of %d is waiting for you."), (int)done + 1,
            (int)field_int(challenge, "rounds"));
    if (field_bool(challenge, "is_daily"))
        print_next(screen, "share|daily results|review");
    else if (more)
        print_next(screen, arena_printf("challenge play %lld|challenge results %lld", id, id));
    else
        print_next(screen, arena_printf("challenge results %lld", id));
}

void view_challenge(const Screen *screen, const json_t *reply) {
    print_challenge_heading(screen, field(reply, "challenge"));
    print_challenge_next(screen, field(reply, "challenge"));
}

void view_standings(const Screen *screen, const json_t *reply) {
    print_challenge_heading(screen, field(reply, "challenge"));
    table_print(screen, &STANDINGS_TABLE, reply);
    FOR_EACH_JSON (row, field(reply, "rows")) {
        if (field_int(row, "won") < field_int(field(reply, "challenge"), "rounds")) {
            say(screen, _("A round that is not won, or not yet, counts as the tries + 1."));
            return;
        }
    }
}

void view_text(const Screen *screen, const json_t *reply) {
    put_line(screen, field_text(reply, "text"));
}
