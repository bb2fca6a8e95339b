/* The coach's review, in words that a beginner can learn from. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

enum { LUCKY_FROM = 75, UNLUCKY_TO = 25, CHART_WIDTH = 10, ROOMY_FROM = 50, VERDICT_WIDTH = 44 };

/* For CSV: the text has a view of its own. */
const Table REVIEW_TABLE = {.within = "review",
                            .rows = "moves",
                            .columns = {{.key = "move", .kind = CELL_NUMBER},
                                        {.key = "guess", .kind = CELL_TEXT},
                                        {.key = "clue", .kind = CELL_TEXT},
                                        {.key = "before", .kind = CELL_NUMBER},
                                        {.key = "after", .kind = CELL_NUMBER},
                                        {.key = "possible", .kind = CELL_YES_NO},
                                        {.key = "contradicts", .kind = CELL_NUMBER},
                                        {.key = "best", .kind = CELL_TEXT},
                                        {.key = "cost", .kind = CELL_NUMBER},
                                        {.key = "skill", .kind = CELL_NUMBER},
                                        {.key = "luck", .kind = CELL_NUMBER},
                                        {.key = "verdict", .kind = CELL_KEYWORD}}};

static Style style_of(const json_t *move) {
    if (field_is(move, "verdict", "best") || field_is(move, "verdict", "good"))
        return STYLE_GOOD;
    return field_is(move, "verdict", "inaccuracy") ? STYLE_WARNING : STYLE_BAD;
}

static bool wins(const json_t *move) {
    return strspn(field_text(move, "clue"), "x") == strlen(field_text(move, "clue"));
}

static const char *what_it_did(const json_t *move) {
    int64_t before = field_int(move, "before");
    int64_t luck = field_int(move, "luck");
    if (wins(move))
        return before == 1
                   ? _("It was the only code left.")
                   : arena_printf(_("A hit, with %s codes still possible."), format_count(before));
    if (before == 1)
        return arena_printf(_("The clues already left only %s."), field_text(move, "best"));
    if (field_int(move, "after") == before)
        return arena_printf(_("It could tell nothing new: all %s possible codes give this clue."),
                            format_count(before));
    const char *narrowed = arena_printf(_("Possible codes: from %s to %s."), format_count(before),
                                        format_count(field_int(move, "after")));
    if (luck > UNLUCKY_TO && luck < LUCKY_FROM)
        return narrowed;
    return list_with(narrowed, " ",
                     luck >= LUCKY_FROM ? _("A lucky clue.") : _("An unlucky clue."));
}

/* A guess that cannot be the secret is no fault if it tells enough, so a good one is not scolded.
 */
static const char *why_impossible(const json_t *review, const json_t *move) {
    if (field_bool(move, "possible"))
        return NULL;
    int number = (int)field_int(move, "contradicts");
    if (!number)
        return _("It could not be the secret, which repeats no digit.");

    const json_t *earlier = json_array_get(field(review, "moves"), (size_t)number - 1);
    const char *why = arena_printf(
        _("Move %d had ruled it out: if %s were the secret, %s would have earned %s, not %s."),
        number, field_text(move, "guess"), field_text(earlier, "guess"),
        field_text(move, "would_have_earned"), field_text(earlier, "clue"));
    return style_of(move) == STYLE_GOOD
               ? list_with(why, " ", _("It was a useful test all the same."))
               : why;
}

static const char *format_codes_on_average(double codes) {
    return codes < 10 ? format_decimal(codes, 1) : format_count((int64_t)(codes + 0.5));
}

static const char *what_was_better(const json_t *move) {
    if (field_is(move, "verdict", "best") || field_int(move, "before") == 1)
        return NULL;
    const char *best = field_text(move, "best");
    const char *yours = format_codes_on_average(field_real(move, "expected_after"));
    const char *bests = format_codes_on_average(field_real(move, "best_expected_after"));
    const char *advice = arena_printf(_("Better was %s."), best);
    if (field_real(move, "best_expected_after") < field_real(move, "expected_after") &&
        strcmp(yours, bests) != 0)
        advice = arena_printf(_("Better was %s, which leaves %s codes on average, not %s."), best,
                              bests, yours);
    double cost = field_real(move, "cost");
    if (!field(move, "cost"))
        return advice;
    return list_with(
        advice, " ",
        arena_printf(_("Cost: %s guesses."), format_decimal(cost, cost < 0.01 ? 3 : 2)));
}

static const char *verdict_line(const Screen *screen, const json_t *move) {
    const char *line = dotted(
        screen, "", paint(screen, style_of(move), format_keyword(field_text(move, "verdict"))));
    line = dotted(screen, line, arena_printf(_("skill %d"), (int)field_int(move, "skill")));
    return dotted(screen, line, arena_printf(_("luck %d"), (int)field_int(move, "luck")));
}

static const char *margin(const Screen *screen) {
    return screen->width >= ROOMY_FROM ? "      " : "  ";
}

static void print_reasons(const Screen *screen, const json_t *review, const json_t *move) {
    const char *const sentences[] = {what_it_did(move), why_impossible(review, move),
                                     what_was_better(move)};
    const char *text = "";
    for (size_t i = 0; i < COUNT(sentences); i++)
        text = sentences[i] ? list_with(text, " ", sentences[i]) : text;
    say_labelled(screen, margin(screen), text);
}

void print_coach_line(const Screen *screen, const json_t *review, size_t index) {
    const json_t *move = json_array_get(field(review, "moves"), index);
    say_labelled(screen, margin(screen), verdict_line(screen, move));
    print_reasons(screen, review, move);
}

static void print_move(const Screen *screen, const json_t *review, const json_t *move) {
    bool roomy = screen->width >= ROOMY_FROM;
    const char *row =
        arena_printf(roomy ? "%3d   %s   %s" : "%d %s  %s", (int)field_int(move, "move"),
                     format_pegs(screen, field_text(move, "guess"), roomy),
                     format_marks(screen, field_text(move, "clue"), true));
    const char *verdict = verdict_line(screen, move);
    if (text_width(row) + VERDICT_WIDTH <= screen->width) {
        say_labelled(screen, arena_printf("%s   ", row), verdict);
    } else {
        put_line(screen, row);
        say_labelled(screen, margin(screen), verdict);
    }
    print_reasons(screen, review, move);
}

static const char *gauge(const Screen *screen, Style style, int64_t percent) {
    const char *bar = paint(screen, style, format_bar((double)percent, 100, CHART_WIDTH));
    return arena_printf("%3d %s", (int)percent, bar);
}

static void print_chart(const Screen *screen, const json_t *moves) {
    put_line(screen,
             paint(screen, STYLE_FAINT,
                   arena_printf("     %s  %s", pad_right(_("Skill"), CHART_WIDTH + 4), _("Luck"))));
    FOR_EACH_JSON (move, moves)
        put_line(screen,
                 arena_printf("%3zu  %s  %s", move_index + 1,
                              pad_right(gauge(screen, style_of(move), field_int(move, "skill")),
                                        CHART_WIDTH + 4),
                              gauge(screen, STYLE_FAINT, field_int(move, "luck"))));
}

static void print_summary(const Screen *screen, const json_t *review) {
    const json_t *weakest = NULL;
    double cost = 0;
    bool cost_known = true;
    FOR_EACH_JSON (move, field(review, "moves")) {
        weakest =
            weakest && field_int(weakest, "skill") <= field_int(move, "skill") ? weakest : move;
        cost += field_real(move, "cost");
        cost_known &= field(move, "cost") != NULL;
    }
    say(screen, "%s",
        paint(screen, STYLE_STRONG,
              arena_printf(_("Skill %d of 100, luck %d (50 is usual)."),
                           (int)field_int(review, "skill"), (int)field_int(review, "luck"))));
    if (cost_known && cost == 0)
        say(screen, _("Perfect play."));
    else if (cost_known)
        say(screen, _("Perfect play would have saved %s guesses, on average."),
            format_decimal(cost, 2));
    if (style_of(weakest) != STYLE_GOOD && !field_is(review, "state", "open"))
        say(screen, _("To try move %2$d again, type retry %1$lld %2$d"),
            (long long)field_int(review, "game_id"), (int)field_int(weakest, "move"));
}

void view_review(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *review = field(reply, "review");
    const json_t *moves = field(review, "moves");
    say(&prose, "%s",
        paint(screen, STYLE_STRONG,
              arena_printf(_("Review of game %lld by %s"), (long long)field_int(review, "game_id"),
                           field_text(review, "player"))));
    if (!json_array_size(moves)) {
        say(&prose, _("It has no guesses to review."));
        return;
    }
    FOR_EACH_JSON (move, moves)
        print_move(&prose, review, move);
    put_line(screen, "");
    if (!screen->plain) {
        print_chart(screen, moves);
        put_line(screen, "");
    }
    print_summary(&prose, review);
}
