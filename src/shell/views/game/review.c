#include "shell/views/game/review.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/reviews.h"
#include "shell/drawing/shapes.h"

enum { CHART_WIDTH = 10, ROOMY_FROM = 50, VERDICT_WIDTH = 44, BRIEF_MOVES_MAX = 10 };

static Style style_of(const json_t *move) {
    static const Style STYLES[] = {
        [TONE_GOOD] = STYLE_GOOD, [TONE_DOUBTFUL] = STYLE_WARNING, [TONE_BAD] = STYLE_BAD};
    return STYLES[phrase_tone(move)];
}

static const char *verdict_line(const Screen *screen, const json_t *move) {
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, style_of(move), phrase_verdict(move)));
    line = screen_dotted(screen, line, arena_printf(_("skill %d"), (int)field_int(move, "skill")));
    return screen_dotted(screen, line, arena_printf(_("luck %d"), (int)field_int(move, "luck")));
}

static const char *margin(const Screen *screen) {
    return screen->width >= ROOMY_FROM ? "      " : "  ";
}

static void print_reasons(const Screen *screen, const json_t *review, const json_t *move) {
    screen_say_labelled(screen, margin(screen), phrase_move_reasons(review, move));
}

void view_coach_line(const Screen *screen, const json_t *review, size_t index) {
    const json_t *move = json_array_get(field(review, "moves"), index);
    screen_say_labelled(screen, margin(screen), verdict_line(screen, move));
    print_reasons(screen, review, move);
}

static const char *row_of(const Screen *screen, const json_t *move) {
    bool roomy = screen->width >= ROOMY_FROM;
    return arena_printf(roomy ? "%3d   %s   %s" : "%d %s  %s", (int)field_int(move, "move"),
                        draw_pegs(screen, field_text(move, "guess"), roomy),
                        draw_marks(screen, field_text(move, "clue"), true));
}

static void print_move(const Screen *screen, const json_t *review, const json_t *move) {
    const char *row = row_of(screen, move);
    const char *verdict = verdict_line(screen, move);
    if (text_width(row) + VERDICT_WIDTH <= screen->width) {
        screen_say_labelled(screen, arena_printf("%s   ", row), verdict);
    } else {
        screen_put_line(screen, row);
        screen_say_labelled(screen, margin(screen), verdict);
    }
    print_reasons(screen, review, move);
}

static const char *gauge(const Screen *screen, Style style, int64_t percent) {
    const char *bar = screen_paint(screen, style, draw_bar((double)percent, 100, CHART_WIDTH));
    return arena_printf("%3d %s", (int)percent, bar);
}

static void print_chart(const Screen *screen, const json_t *moves) {
    screen_put_line(
        screen, screen_paint(screen, STYLE_FAINT,
                             arena_printf("     %s  %s",
                                          text_pad_right(_("Skill"), CHART_WIDTH + 4), _("Luck"))));
    FOR_EACH_JSON (move, moves)
        screen_put_line(screen, arena_printf("%3zu  %s  %s", move_index + 1,
                                             text_pad_right(gauge(screen, style_of(move),
                                                                  field_int(move, "skill")),
                                                            CHART_WIDTH + 4),
                                             gauge(screen, STYLE_FAINT, field_int(move, "luck"))));
}

static void print_summary(const Screen *screen, const json_t *review) {
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_review_marks(review)));
    const char *cost = phrase_review_cost(review);
    if (cost)
        screen_say(screen, "%s", cost);
    int move = phrase_move_to_retry(review);
    if (move)
        screen_say(screen, _("To try move %2$d again, type retry %1$lld %2$d"),
                   (long long)field_int(review, "game_id"), move);
}

static void print_heading(const Screen *screen, const json_t *review) {
    const char *heading =
        arena_printf(_("Review of game %lld by %s"), (long long)field_int(review, "game_id"),
                     format_player(field_text(review, "player")));
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, heading));
}

void view_review_in_brief(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    const json_t *moves = field(review, "moves");
    print_heading(&prose, review);
    screen_say(&prose, "%s", phrase_key_moment(review));
    screen_put_line(screen, "");
    size_t end = MAX((size_t)field_int(phrase_key_move(review), "move"), BRIEF_MOVES_MAX);
    for (size_t i = end - BRIEF_MOVES_MAX; i < MIN(end, json_array_size(moves)); i++) {
        const json_t *move = json_array_get(moves, i);
        screen_say(screen, "%s  %s", row_of(screen, move),
                   screen_paint(screen, style_of(move), phrase_verdict(move)));
    }
    screen_put_line(screen, "");
    print_summary(&prose, review);
}

void view_review_moves(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    FOR_EACH_JSON (move, field(review, "moves"))
        print_move(&prose, review, move);
}

void view_review(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    const json_t *moves = field(review, "moves");
    print_heading(&prose, review);
    if (!json_array_size(moves)) {
        screen_say(&prose, _("It has no guesses to review."));
        return;
    }
    view_review_moves(screen, reply);
    screen_put_line(screen, "");
    if (!screen->plain) {
        print_chart(screen, moves);
        screen_put_line(screen, "");
    }
    print_summary(&prose, review);
}
