/* The views of teachers' commands and the owner's. */
#include <time.h>

#include "shell/views/views.h"

/* ---- Class lists ---- */

static void say_each(const Screen *screen, const json_t *sentences) {
    FOR_EACH_JSON (sentence, sentences)
        screen_say(screen, "%s", json_string_value(sentence));
}

/* The QR code stands to the left of the text, two of its rows to a line. */
static void print_slip(const Screen *screen, const json_t *reply, const json_t *row) {
    Qr qr = field(reply, "address") && !screen->plain ? qr_of(field_text(row, "link")) : (Qr){0};
    Words lines = {0};
    words_add(&lines, "");
    words_add(&lines, field(reply, "title") ? field_text(reply, "title") : "Mastermind");
    words_add(&lines, field_text(row, "player"));
    if (field(row, "group"))
        words_add(&lines, field_text(row, "group"));
    words_add(&lines, "");
    if (field(reply, "address"))
        words_add(&lines, field_text(reply, "address"));
    FOR_EACH_JSON (pair, phrase_slip(row))
        words_add(&lines, arena_printf("%s: %s", json_string_value(json_array_get(pair, 0)),
                                       json_string_value(json_array_get(pair, 1))));
    words_add(&lines, "");
    for (size_t line = 0; line < lines.count || 2 * line < qr.size; line++)
        screen_put_line(screen, text_listing(qr.size ? qr_line(qr, 2 * line, screen->colour) : "",
                                             " ", line < lines.count ? lines.items[line] : ""));
}

static void print_passwords(const Screen *screen, const json_t *reply) {
    enum { DASHES = 36 };
    if (!field_bool(reply, "slips") || field_bool(reply, "dry_run")) {
        table_print(screen, &TABLE_ROSTER, reply);
        return;
    }
    FOR_EACH_JSON (row, field(reply, "rows")) {
        if (!field(row, "password"))
            continue;
        print_slip(screen, reply, row);
        screen_put_line(screen, text_repeat("- ", MIN(DASHES, screen->width / 2)));
    }
    if (!field(reply, "address"))
        screen_say(
            screen,
            _("For slips with the club's address and its QR code, type admin set address first."));
}

void view_roster(const Screen *screen, const json_t *reply) {
    print_passwords(screen, reply);
    say_each(screen, phrase_roster_reading(reply));
    say_each(screen, phrase_roster_changes(reply));
    if (!field_bool(reply, "dry_run") && field_bool(reply, "signup_open"))
        screen_say(screen, _("Sign-up stays open, as was chosen, so anyone can see the pupils' "
                             "names. To close it, type admin set signup closed."));
}

static void print_first_lines(const Screen *screen, const json_t *reply) {
    enum { SHOWN = 4 };
    FOR_EACH_JSON (row, field(reply, "first_lines")) {
        const char *cells = "";
        FOR_EACH_JSON (cell, field(row, "cells"))
            cells = text_listing(cells, "  ",
                                 arena_printf("[%zu] %s", cell_index + 1, json_string_value(cell)));
        if (row_index < SHOWN)
            screen_say(screen, _("Line %lld: %s"), (long long)field_int(row, "line"), cells);
    }
}

void view_roster_problems(const Screen *screen, const Error *refusal) {
    const json_t *reply = refusal->details;
    say_each(screen, phrase_roster_reading(reply));
    if (field_bool(reply, "columns_unclear"))
        print_first_lines(screen, reply);
    FOR_EACH_JSON (sentence, phrase_roster_problems(reply))
        screen_say(screen, "%s", screen_paint(screen, STYLE_WARNING, json_string_value(sentence)));
    screen_say(screen, "%s", advice_after((Phrase){_("No account was made."), refusal->way_out}));
}

void view_dry_run(const Screen *screen, const json_t *reply) {
    const char *names = "";
    FOR_EACH_JSON (row, field(reply, "rows"))
        names = text_listing(names, ", ", field_text(row, "player"));
    long long count = field_int(reply, "count");
    screen_say(
        screen,
        PLURAL("That would touch %lld player: %s.", "That would touch %lld players: %s.", count),
        count, names);
    screen_say(screen, _("Nothing has been changed yet."));
}

void view_reset(const Screen *screen, const json_t *reply) {
    const json_t *row = json_array_get(field(reply, "rows"), 0);
    if (field_bool(reply, "dry_run"))
        view_dry_run(screen, reply);
    else if (!field(reply, "group") && !field_bool(reply, "slips"))
        screen_say(screen, _("The new password of %s is %s"), field_text(row, "player"),
                   field_text(row, "password"));
    else
        print_passwords(screen, reply);
}

/* ---- Invitations ---- */

static void print_joined(const Screen *screen, const json_t *invitation) {
    const char *names = "";
    FOR_EACH_JSON (name, field(invitation, "joined"))
        names = text_listing(names, ", ", json_string_value(name));
    if (*names)
        screen_say(screen, _("Joined by invitation %lld: %s"),
                   (long long)field_int(invitation, "id"), names);
}

void view_invitation(const Screen *screen, const json_t *reply) {
    const char *link = field_text(reply, "link");
    const char *title = screen_dotted(
        screen, "", arena_printf(_("Invitation %lld"), (long long)field_int(reply, "id")));
    FOR_EACH_JSON (fact, phrase_invitation_facts(reply))
        title = screen_dotted(screen, title, json_string_value(fact));
    screen_say(screen, "%s", title);
    print_joined(screen, reply);
    if (!link)
        return;
    screen_put_line(screen, link);
    Qr qr = *link != '/' && !screen->plain ? qr_of(link) : (Qr){0};
    for (size_t row = 0; row < qr.size; row += 2)
        screen_put_line(screen, qr_line(qr, row, screen->colour));
    if (*link == '/')
        screen_say(screen, _("Put the club's address before that. For a whole link and its QR "
                             "code, type admin set address first."));
    screen_say(screen, _("In a shell, its holder types register NAME --invite %s"),
               field_text(reply, "key"));
    if (field_bool(reply, "closes_signup"))
        screen_say(screen, "%s", phrase_signup_closed());
}

void view_invitations(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_INVITATIONS, reply);
    FOR_EACH_JSON (invitation, field(reply, "rows"))
        print_joined(screen, invitation);
}

/* ---- Teaching ---- */

void view_challenge_changed(const Screen *screen, const json_t *reply) {
    view_challenge_heading(screen, field(reply, "challenge"));
}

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

void view_habits(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    table_print(screen, &TABLE_HABITS, reply);
    screen_say(&prose, "%s", phrase_class_habit(reply));
}

void view_gradebook(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_GRADEBOOK, reply);
    if (phrase_gradebook_note(reply))
        screen_say(screen, "%s %s", phrase_gradebook_note(reply),
                   _("--csv and --xlsx have every column, however many."));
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

void view_moderator(const Screen *screen, const json_t *reply) {
    screen_say(screen,
               field_bool(reply, "moderator") ? _("%s is now a moderator.")
                                              : _("%s is not a moderator."),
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

/* ---- The owner ---- */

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
