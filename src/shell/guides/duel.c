/* Duels at a terminal: typing a code unseen, and taking turns at one keyboard. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/club/duels.h"
#include "mastermind/shell/ask.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/guides.h"

json_t *guide_duel_code(Shell *shell, Id id) {
    const json_t *wanted = NULL;
    while ((wanted = club_duel_code_wanted(shell->club, id))) {
        Screen screen = questions_screen(shell);
        say(&screen, _("Round %d: %s sets a code for %s, %d digits out of %s"),
            (int)field_int(wanted, "round"), field_text(wanted, "setter"),
            field_text(wanted, "breaker"), (int)field_int(wanted, "pegs"),
            format_pegs(&screen, field_text(wanted, "digits"), false));
        const char *code = ask_hidden(shell, _("Code (hidden):"));
        json_t *reply = code ? club_duel_code(shell->club, id, code) : NULL;
        if (shell->error.code != ERR_BAD_CODE)
            return reply;
        shell_correct(shell);
    }
    return NULL;
}

/* Both codes of a round are set before either is broken. */
static const char *next_step(const json_t *duel) {
    FOR_EACH_JSON (side, field(duel, "sides"))
        if (field_is(side, "turn", "play"))
            return "play";
    return "code";
}

void guide_hot_seat(Shell *shell, const Call *call, json_t *reply) {
    Screen screen = shell_screen(shell);
    const json_t *duel = field(reply, "duel");
    const json_t *game = field(reply, "game");
    Id id = field_int(duel, "id");
    bool under_way = field_is(duel, "state", "invited") || field_is(duel, "state", "playing");
    bool goes_on = under_way && id && id == club_session(shell->club)->duel_here &&
                   !field_is(game, "state", "open");
    if (game || !goes_on)
        call->command->view(&screen, reply);
    if (!goes_on)
        return;
    put_line(&screen, "");
    if (!shell_run_line(shell, arena_printf("duel %s %lld", next_step(duel), (long long)id)) &&
        !shell->quitting)
        print_next(&screen, arena_printf("duel %s %lld", next_step(duel), (long long)id));
}
