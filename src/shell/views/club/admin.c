#include "shell/views/club/admin.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/advice.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/problems.h"
#include "mastermind/phrases/sentences/school.h"

void view_teacher(const Screen *screen, const json_t *reply) {
    screen_say(screen,
               field_bool(reply, "teacher") ? _("%s is now a teacher.") : _("%s is not a teacher."),
               field_text(reply, "player"));
}

void view_written(const Screen *screen, const json_t *reply) {
    int64_t games = field_int(reply, "games");
    screen_say(screen,
               PLURAL("Saved, with %s finished game.", "Saved, with %s finished games.", games),
               format_count(games));
}

void view_restored(const Screen *screen, const json_t *reply) {
    int64_t games = field_int(reply, "games");
    screen_say(
        screen,
        PLURAL("Restored, with %s finished game.", "Restored, with %s finished games.", games),
        format_count(games));
    if (field(reply, "kept"))
        screen_say(screen, _("The file that was here is kept as %s"), field_text(reply, "kept"));
}

void view_import(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Games added: %s. Already here: %s."),
               format_count(field_int(reply, "games")), format_count(field_int(reply, "skipped")));
    if (field_bool(reply, "closes_signup"))
        screen_say(screen, "%s", phrase_signup_closed());
    if (field_bool(reply, "tables_behind"))
        screen_say(screen, _("The tables could not be brought up to date. The first command that "
                             "can write will do so."));
}

void view_check(const Screen *screen, const json_t *reply) {
    bool repairable = true;
    bool damaged = false;
    FOR_EACH_JSON (problem, field(reply, "problems")) {
        screen_say(screen, "%s", advice_after(phrase_problem(problem)));
        if (field_is(problem, "kind", "zone"))
            continue;
        damaged = true;
        repairable &= field_bool(problem, "repairable");
    }
    if (!json_array_size(field(reply, "problems")))
        screen_say(screen, _("The file is sound, and every game and table agrees with the moves."));
    else if (damaged)
        screen_say(screen, "%s",
                   repairable ? _("admin check --repair mends this.")
                              : _("Put a backup in its place with admin restore."));
}
