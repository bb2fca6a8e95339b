#include "shell/guides/games/review.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "shell/dialogue/page.h"
#include "shell/input/editor.h"
#include "shell/output.h"
#include "shell/views/game/review.h"

static bool wants_the_rest(Shell *shell, const Screen *screen) {
    keys_begin(false);
    const char *keys = screen_dotted(
        screen, screen_dotted(screen, "", _("Enter: every move in full")), _("q: leave"));
    screen_say(screen, "%s", screen_paint(screen, STYLE_FAINT, keys));
    Key key = KEY_NONE;
    do
        key = keys_read_command(SECOND);
    while (!page_is_left(shell, key) && (key == KEY_NONE || key == KEY_REDRAW));
    keys_end();
    if (key >= 'a' && key <= 'z' && key != 'q') /* the review has just named a command to type */
        editor_type_ahead((char)key);
    return key == KEY_ENTER;
}

void guide_review(Shell *shell, const Call *call, json_t *reply, View *view) {
    Screen screen = shell_screen(shell);
    if (call->option[OPT_ALL] || !json_array_size(field(field(reply, "review"), "moves"))) {
        view(&screen, reply);
        return;
    }
    view_review_in_brief(&screen, reply);
    if (wants_the_rest(shell, &screen)) {
        screen_put_line(&screen, "");
        view_review_moves(&screen, reply);
    }
}
