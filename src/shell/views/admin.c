/* The views of the owner's commands. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

const Table ROSTER_TABLE = {.columns = {{"player", N_("Player"), CELL_TEXT, 0},
                                        {"password", N_("Password"), CELL_TEXT, 0}}};

const Table REPORT_TABLE = {.empty = N_("Nobody is here yet."),
                            .columns = {{"player", N_("Player"), CELL_NAME, 0},
                                        {"group", N_("Group"), CELL_TEXT, 2},
                                        {"played", N_("Played"), CELL_NUMBER, 0},
                                        {"won", N_("Won"), CELL_NUMBER, 0},
                                        {"mean", N_("Mean"), CELL_NUMBER, 0},
                                        {"best_points", N_("Points"), CELL_NUMBER, 1},
                                        {"last_played", N_("Last played"), CELL_MOMENT, 3}}};

void view_report(const Screen *screen, const json_t *reply) {
    table_print(screen, &REPORT_TABLE, reply);
    if (!field(reply, "challenge_id"))
        say(screen, _("These are ranked games. For a challenge, add --challenge ID."));
}

void view_roster(const Screen *screen, const json_t *reply) {
    size_t created = 0;
    FOR_EACH_JSON (row, field(reply, "rows"))
        created += field_bool(row, "created");
    size_t kept = json_array_size(field(reply, "rows")) - created;
    Table with_groups = ROSTER_TABLE;
    with_groups.columns[2] = (Column){"group", N_("Group"), CELL_TEXT, 1};
    table_print(screen, &with_groups, reply);
    if (field_int(reply, "heading_line") > 1)
        say(screen, _("The headings were on line %d. What came before them was passed over."),
            (int)field_int(reply, "heading_line"));
    if (created)
        say(screen,
            PLURAL("%zu account made. Keep this list: its password cannot be shown again.",
                   "%zu accounts made. Keep this list: the passwords cannot be shown again.",
                   created),
            created);
    if (created)
        say(screen, _("To keep others from registering, type admin set signup closed."));
    if (kept)
        say(screen,
            PLURAL("%zu player was here already, and logs in as before.",
                   "%zu players were here already, and log in as before.", kept),
            kept);
}

void view_reset(const Screen *screen, const json_t *reply) {
    say(screen, _("The new password of %s is %s"), field_text(reply, "player"),
        field_text(reply, "password"));
}

void view_rename(const Screen *screen, const json_t *reply) {
    say(screen, _("The player is now called %s."), field_text(reply, "player"));
}

void view_ban(const Screen *screen, const json_t *reply) {
    say(screen,
        field_bool(reply, "banned") ? _("%s is banned. admin unban takes that back.")
                                    : _("%s can play again."),
        field_text(reply, "player"));
}

void view_bot(const Screen *screen, const json_t *reply) {
    say(screen,
        field_bool(reply, "bot") ? _("%s is now in the bots' tables.")
                                 : _("%s is now in the people's tables."),
        field_text(reply, "player"));
}

void view_delete(const Screen *screen, const json_t *reply) {
    say(screen, _("%s has been deleted."), field_text(reply, "player"));
}

void view_settings(const Screen *screen, const json_t *reply) {
    print_settings(screen, field(reply, "settings"), "-");
}

void view_written(const Screen *screen, const json_t *reply) {
    int64_t games = field_int(reply, "games");
    say(screen, PLURAL("Saved, with %s finished game.", "Saved, with %s finished games.", games),
        format_count(games));
}

void view_import(const Screen *screen, const json_t *reply) {
    say(screen, _("Games added: %s. Already here: %s."), format_count(field_int(reply, "games")),
        format_count(field_int(reply, "skipped")));
}

static const char *problem_sentence(const json_t *problem) {
    if (field(problem, "game_id"))
        return arena_printf(_("Game %lld does not agree with its moves, or with its round."),
                            (long long)field_int(problem, "game_id"));
    if (field(problem, "duel_id"))
        return arena_printf(_("The result of duel %lld does not agree with its games."),
                            (long long)field_int(problem, "duel_id"));
    if (field_is(problem, "kind", "summary"))
        return arena_printf(_("The table rows of %s do not agree with their games."),
                            field_text(problem, "player"));
    if (field_is(problem, "kind", "rating"))
        return arena_printf(_("The rating of %s does not agree with their duels."),
                            field_text(problem, "player"));
    if (field_is(problem, "kind", "zone"))
        return arena_printf(_("This system does not have the club's time zone, %s. Its owner can "
                              "install tzdata, or choose another with admin set zone."),
                            field_text(problem, "detail"));
    if (field_is(problem, "kind", "ranks"))
        return _("The counts behind the ranks are wrong.");
    return arena_printf(_("The file is damaged: %s"), field_text(problem, "detail"));
}

void view_check(const Screen *screen, const json_t *reply) {
    bool repairable = true;
    bool damaged = false;
    FOR_EACH_JSON (problem, field(reply, "problems")) {
        say(screen, "%s", problem_sentence(problem));
        if (field_is(problem, "kind", "zone"))
            continue;
        damaged = true;
        repairable &= field_is(problem, "kind", "summary") || field_is(problem, "kind", "ranks");
    }
    if (!json_array_size(field(reply, "problems")))
        say(screen, _("The file is sound, and every game and table agrees with the moves."));
    else if (damaged)
        say(screen, "%s",
            repairable ? _("admin check --repair mends this.")
                       : _("Restore the file from a backup."));
}
