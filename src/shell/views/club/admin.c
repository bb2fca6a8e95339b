#include "shell/views/club/admin.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/advice.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/problems.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/table.h"
#include "shell/views/club/accounts.h"

void view_report(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_REPORT, reply);
    if (!field(reply, "challenge_id"))
        screen_say(screen, _("These are ranked games. For a challenge, add --challenge ID."));
}

void view_roster(const Screen *screen, const json_t *reply) {
    size_t created = 0;
    FOR_EACH_JSON (row, field(reply, "rows"))
        created += field_bool(row, "created");
    size_t kept = json_array_size(field(reply, "rows")) - created;
    Table with_groups = TABLE_ROSTER;
    with_groups.columns[2] = (Column){"group", N_("Group"), CELL_TEXT, 1};
    table_print(screen, &with_groups, reply);
    if (field_int(reply, "heading_line") > 1)
        screen_say(screen,
                   _("The headings were on line %d. What came before them was passed over."),
                   (int)field_int(reply, "heading_line"));
    if (created)
        screen_say(screen,
                   PLURAL("%zu account made. Keep this list: its password cannot be shown again.",
                          "%zu accounts made. Keep this list: the passwords cannot be shown again.",
                          created),
                   created);
    if (created)
        screen_say(screen, _("To keep others from registering, type admin set signup closed."));
    if (kept)
        screen_say(screen,
                   PLURAL("%zu player was here already, and logs in as before.",
                          "%zu players were here already, and log in as before.", kept),
                   kept);
}

void view_reset(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("The new password of %s is %s"), field_text(reply, "player"),
               field_text(reply, "password"));
}

void view_rename(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("The player is now called %s."), field_text(reply, "player"));
}

void view_ban(const Screen *screen, const json_t *reply) {
    screen_say(screen,
               field_bool(reply, "banned") ? _("%s is banned. admin unban takes that back.")
                                           : _("%s can play again."),
               field_text(reply, "player"));
}

void view_bot(const Screen *screen, const json_t *reply) {
    screen_say(screen,
               field_bool(reply, "bot") ? _("%s is now in the bots' tables.")
                                        : _("%s is now in the people's tables."),
               field_text(reply, "player"));
}

void view_delete(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("%s has been deleted."), field_text(reply, "player"));
}

void view_settings(const Screen *screen, const json_t *reply) {
    view_setting_list(screen, field(reply, "settings"), "-");
}

void view_written(const Screen *screen, const json_t *reply) {
    int64_t games = field_int(reply, "games");
    screen_say(screen,
               PLURAL("Saved, with %s finished game.", "Saved, with %s finished games.", games),
               format_count(games));
}

void view_import(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Games added: %s. Already here: %s."),
               format_count(field_int(reply, "games")), format_count(field_int(reply, "skipped")));
}

void view_check(const Screen *screen, const json_t *reply) {
    bool repairable = true;
    bool damaged = false;
    FOR_EACH_JSON (problem, field(reply, "problems")) {
        screen_say(screen, "%s", advice_after(phrase_problem(problem)));
        if (field_is(problem, "kind", "zone"))
            continue;
        damaged = true;
        repairable &= field_is(problem, "kind", "summary") || field_is(problem, "kind", "ranks") ||
                      field_is(problem, "kind", "figure");
    }
    if (!json_array_size(field(reply, "problems")))
        screen_say(screen, _("The file is sound, and every game and table agrees with the moves."));
    else if (damaged)
        screen_say(screen, "%s",
                   repairable ? _("admin check --repair mends this.")
                              : _("Restore the file from a backup."));
}
