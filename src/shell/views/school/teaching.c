#include "shell/views/school/teaching.h"

#include <time.h>

#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/qr.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/school.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/table.h"
#include "shell/views/club/accounts.h"
#include "shell/views/club/challenges.h"
#include "shell/views/school/roster.h"

void view_report(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_REPORT, reply);
    if (!field(reply, "challenge_id"))
        screen_say(
            screen,
            _("These are ranked games alone. admin gradebook has challenges and dailies too."));
}

void view_live(const Screen *screen, const json_t *reply) {
    if (field(reply, "challenge"))
        view_challenge_heading(screen, field(reply, "challenge"));
    if (json_array_size(field(reply, "rows")))
        screen_say(screen, "%s", phrase_live_tally(reply));
    table_print(screen, &TABLE_LIVE, reply);
}

void view_gradebook(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_GRADEBOOK, reply);
    if (phrase_gradebook_note(reply))
        screen_say(screen, "%s %s", phrase_gradebook_note(reply),
                   _("--csv and --excel have every column, however many."));
}

void view_projected(const Screen *screen, const json_t *reply) {
    enum { LINES_FOR_STANDINGS = 16 };
    const json_t *challenge = field(reply, "challenge");
    const char *address = field_text(reply, "address");
    Millis closes = 0;
    calendar_parse_moment(field_text(challenge, "closes"), NULL, &closes);
    view_challenge_heading(screen, challenge);
    if (!field_bool(challenge, "closed") && !field_bool(challenge, "scheduled"))
        screen_say(screen, "%s %s", _("Time left:"),
                   screen_paint(screen, STYLE_STRONG,
                                format_duration(MAX(closes - time(NULL) * SECOND, 0))));
    if (address)
        screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, address));
    Qr qr = address && !screen->plain ? qr_of(address) : (Qr){0};
    for (size_t row = 0; row < qr.size && qr.size / 2 + LINES_FOR_STANDINGS <= screen->height;
         row += 2)
        screen_put_line(screen, qr_line(qr, row, screen->colour));
    table_print(screen, &TABLE_PROJECTED, reply);
    if (phrase_standings_note(reply))
        screen_say(screen, "%s", phrase_standings_note(reply));
}

void view_rename(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("The player is now called %s."), field_text(reply, "player"));
}

void view_login_name(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("%s now logs in as %s."), field_text(reply, "player"),
               field_text(reply, "login"));
}

void view_group(const Screen *screen, const json_t *reply) {
    if (field(reply, "group"))
        screen_say(screen, _("%s is now in the group %s."), field_text(reply, "player"),
                   field_text(reply, "group"));
    else
        screen_say(screen, _("%s is now in no group."), field_text(reply, "player"));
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
    if (field_bool(reply, "dry_run"))
        view_dry_run(screen, reply);
    else
        screen_say(screen, "%s", phrase_deleted(reply));
}

void view_challenge_deleted(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Challenge %lld has been deleted."),
               (long long)field_int(field(reply, "challenge"), "id"));
}

void view_settings(const Screen *screen, const json_t *reply) {
    view_setting_list(screen, field(reply, "settings"), "-");
}
