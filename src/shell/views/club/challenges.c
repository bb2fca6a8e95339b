#include "shell/views/club/challenges.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "shell/drawing/board.h"
#include "shell/drawing/table.h"

void view_challenge_heading(const Screen *screen, const json_t *challenge) {
    const char *line = screen_dotted(
        screen, "", screen_paint(screen, STYLE_STRONG, phrase_challenge_title(challenge)));
    if (!field_bool(challenge, "is_daily"))
        line = screen_dotted(
            screen, screen_dotted(screen, line, format_board(field_text(challenge, "board"))),
            format_rounds(challenge));
    if (field(challenge, "group"))
        line = screen_dotted(screen, line, field_text(challenge, "group"));
    screen_say(screen, "%s", screen_dotted(screen, line, phrase_challenge_closing(challenge)));
}

static void print_calendar(const Screen *screen, const json_t *summary) {
    enum { WEEK = 7, CELL = 3 };
    const char *week = "";
    for (size_t day = 0; day < WEEK; day++)
        week = text_listing(week, "", text_pad_left(phrase_weekday(day), CELL));
    week = screen_paint(screen, STYLE_FAINT, week);
    FOR_EACH_JSON (day, phrase_daily_calendar(summary)) {
        const char *result = json_string_value(json_array_get(day, 1));
        if (day_index % WEEK == 0) {
            screen_put_line(screen, week);
            week = "";
        }
        week = text_listing(
            week, "",
            text_pad_left(*result ? result : screen_paint(screen, STYLE_FAINT, "·"), CELL));
    }
    screen_put_line(screen, week);
}

static void speak_calendar(const Screen *screen, const json_t *summary) {
    FOR_EACH_JSON (day, field(summary, "calendar"))
        screen_say(screen, "%s: %s, %s.", field_text(day, "date"),
                   format_keyword(field_text(day, "state")),
                   format_guesses(field_int(day, "guesses")));
}

void view_daily_summary(const Screen *screen, const json_t *summary) {
    if (!summary)
        return;
    screen_say(screen, "%s", phrase_daily_result(summary));
    if (screen->plain)
        speak_calendar(screen, summary);
    else
        print_calendar(screen, summary);
    screen_say(screen, "%s", phrase_next_daily(summary));
}

void view_challenge_next(const Screen *screen, const json_t *challenge) {
    long long id = field_int(challenge, "id");
    int round = (int)field_int(challenge, "next_round");
    if (round > 1)
        screen_say(screen, _("Round %d of %d is waiting for you."), round,
                   (int)field_int(challenge, "rounds"));
    if (field_bool(challenge, "is_daily"))
        draw_next(screen, "share|daily results|review");
    else if (round)
        draw_next(screen, arena_printf("challenge play %lld|challenge results %lld", id, id));
    else
        draw_next(screen, arena_printf("challenge results %lld", id));
}

void view_challenge(const Screen *screen, const json_t *reply) {
    view_challenge_heading(screen, field(reply, "challenge"));
    view_challenge_next(screen, field(reply, "challenge"));
}

void view_standings(const Screen *screen, const json_t *reply) {
    view_challenge_heading(screen, field(reply, "challenge"));
    table_print(screen, &TABLE_STANDINGS, reply);
    const char *note = phrase_standings_note(reply);
    if (note)
        screen_say(screen, "%s", note);
    view_daily_summary(screen, field(reply, "daily_summary"));
}
