#include "shell/views/learning/tutorial.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/learning/lessons.h"
#include "shell/drawing/board.h"
#include "shell/drawing/shapes.h"

static void print_row(const Screen *screen, const char *label, const json_t *move) {
    const char *clue = field_text(move, "clue");
    screen_say(screen, "%s %s   %s   %s", label, draw_pegs(screen, field_text(move, "guess"), true),
               draw_marks(screen, clue, true), phrase_counts_of(clue));
}

static void print_task(const Screen *screen, const json_t *tutorial) {
    screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_lesson_heading(tutorial)));
    screen_say(screen, "%s", field_text(tutorial, "text"));
    if (field(tutorial, "secret"))
        screen_say(screen, _("The code: %s"),
                   draw_pegs(screen, field_text(tutorial, "secret"), true));
    FOR_EACH_JSON (clue, field(tutorial, "clues"))
        print_row(screen, arena_printf("%3zu  ", clue_index + 1), clue);
}

void view_tutorial(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *tutorial = field(reply, "tutorial");
    const json_t *attempt = field(reply, "attempt");
    if (attempt) {
        print_row(&prose, _("Your guess:"), attempt);
        screen_say(&prose, "%s", field_text(attempt, "text"));
        if (!field_bool(attempt, "passed"))
            return;
        screen_put_line(screen, "");
    }
    if (!field_is(tutorial, "state", "open")) {
        screen_say(&prose, "%s", field_text(tutorial, "text"));
        draw_next(screen, screen->viewer.name[0] ? "play|play --practice|puzzle"
                                                 : format_usage("register NAME|login NAME"));
        return;
    }
    print_task(&prose, tutorial);
    if (!attempt)
        screen_say(&prose, _("Type %d digits out of %s. To leave, type tutorial stop."),
                   format_board_of(tutorial).pegs,
                   draw_pegs(screen, field_text(tutorial, "digits"), false));
}
