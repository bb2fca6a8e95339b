#include "shell/guides/live.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/capture.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/run.h"
#include "shell/dialogue/page.h"
#include "shell/output.h"
#include "shell/terminal/terminal.h"
#include "shell/views/school/teaching.h"

enum { OTHER_LINES = 2 };

/* A hosted shell is not sent away for idleness during a lesson. */
#define LONGEST_LESSON (2 * HOUR)

static const char *text_of(Screen screen, View *view, const json_t *reply) {
    Capture capture;
    screen.out = capture_begin(&capture);
    view(&screen, reply);
    return capture_end(&capture);
}

/* As much as there is room for, from the page asked for or else the last. Returns which it was. */
static size_t draw(const Screen *screen, const char *text, size_t page) {
    Words lines = {0};
    char *rest = arena_copy(text);
    for (const char *line = NULL; (line = strsep(&rest, "\n")) && rest;)
        words_add(&lines, line);
    size_t room =
        screen->redraws ? MAX(screen->height, OTHER_LINES + 1U) - OTHER_LINES : MAX(lines.count, 1);
    size_t pages = MAX((lines.count + room - 1) / room, 1);
    page = MIN(page, pages - 1);
    if (screen->redraws)
        screen_clear_page(screen);
    for (size_t i = page * room; i < MIN(lines.count, (page + 1) * room); i++)
        screen_put_line(screen, lines.items[i]);
    screen_say(screen, "%s",
               screen_paint(
                   screen, STYLE_FAINT,
                   pages > 1 ? arena_printf(_("Page %zu of %zu. The arrows turn it, and q leaves."),
                                            page + 1, pages)
                             : _("q leaves.")));
    fflush(screen->out);
    return page;
}

typedef struct {
    uint32_t digest;
    size_t page;
} Shown;

static void refresh(Shell *shell, Call call, View *view, Key key, Shown *shown) {
    const json_t *reply = run_call(&call);
    if (!reply)
        return;
    Screen screen = shell_screen(shell);
    const char *text = text_of(screen, view, reply);
    /* What cannot be drawn over is printed again only when its rows have changed. */
    uint32_t digest = text_digest(screen.redraws ? text : json_line(field(reply, "rows")));
    if (key == KEY_LEFT)
        shown->page -= MIN(shown->page, 1);
    else if (key == KEY_RIGHT || key == ' ')
        shown->page++;
    if (digest != shown->digest || (screen.redraws && key != KEY_NONE))
        shown->page = draw(&screen, text, shown->page);
    shown->digest = digest;
}

void guide_live(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)reply;
    Millis end_of_lesson = calendar_steady_time() + LONGEST_LESSON;
    keys_begin(shell_screen(shell).redraws);
    Shown shown = {0};
    for (Key key = KEY_REDRAW; !page_is_left(shell, key); key = keys_read_command(SECOND)) {
        ArenaMark mark = arena_mark();
        refresh(shell, *call, view, key, &shown);
        arena_release(mark);
        if (failed(&shell->error))
            break;
        if (calendar_steady_time() < end_of_lesson)
            terminal_note_input();
    }
    keys_end();
}

void guide_standings(Shell *shell, const Call *call, json_t *reply, View *view) {
    Screen screen = shell_screen(shell);
    if (call->option[OPT_FOLLOW])
        guide_live(shell, call, reply, view_projected);
    else
        view(&screen, reply);
}
