#include "shell/views/school/roster.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/qr.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/words/words.h"
#include "mastermind/phrases/sentences/school.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/table.h"

static void say_each(const Screen *screen, const json_t *sentences) {
    FOR_EACH_JSON (sentence, sentences)
        screen_say(screen, "%s", json_string_value(sentence));
}

/* The QR code stands to the left of the text, two of its rows to a line. */
static void print_slip(const Screen *screen, const json_t *reply, const json_t *row, Qr qr) {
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
    Qr qr =
        field(reply, "address") && !screen->plain ? qr_of(field_text(reply, "address")) : (Qr){0};
    FOR_EACH_JSON (row, field(reply, "rows")) {
        if (!field(row, "password"))
            continue;
        print_slip(screen, reply, row, qr);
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

void view_roster_problems(const Screen *screen, const json_t *reply) {
    say_each(screen, phrase_roster_reading(reply));
    FOR_EACH_JSON (sentence, phrase_roster_problems(reply))
        screen_say(screen, "%s", screen_paint(screen, STYLE_WARNING, json_string_value(sentence)));
    screen_say(screen, _("No account was made."));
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
