#include "web/worker/posts/repeats.h"

#include <string.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

static int64_t number_in(const Visit *visit, const char *name) {
    const char *text = form_value(visit->form, name);
    int64_t number = 0;
    return text && text_to_number(text, 0, INT64_MAX, &number) ? number : 0;
}

static json_t *require_turn(Visit *visit, int64_t turn, int64_t moves_made) {
    if (turn != moves_made + 1)
        error_set(&visit->error, ERR_ALREADY_PLAYED,
                  _("That move had been made already. Look at how things stand."));
    return NULL;
}

static json_t *check_guess(Visit *visit, const Call *call, int64_t turn) {
    json_t *reply = visit_ask(visit, "replay", call->option[OPT_GAME]);
    const json_t *game = field(reply, "game");
    const json_t *move = json_array_get(field(game, "moves"), (size_t)turn - 1);
    Code sent;
    if (move && code_parse(call_arg(call, 0), &sent) == CODE_OK &&
        field_is(move, "guess", code_text(sent).text))
        return reply;
    if (!game || !session_can_move_in(&visit->session, game))
        return NULL; /* the club has a better reason to give */
    return require_turn(visit, turn, (int64_t)json_array_size(field(game, "moves")));
}

static json_t *check_duel_code(Visit *visit, const Call *call, int64_t turn) {
    const json_t *duel = field(visit_ask(visit, "duel show", call_arg(call, 0)), "duel");
    const json_t *side = json_array_get(field(duel, "sides"), (size_t)number_in(visit, "seat"));
    return require_turn(visit, turn, field_int(side, "codes_set"));
}

json_t *repeats_check(Visit *visit, const Call *call) {
    int64_t turn = number_in(visit, "turn");
    if (!turn || failed(&visit->error))
        return NULL;
    if (strcmp(call->command->name, "guess") == 0)
        return check_guess(visit, call, turn);
    if (strcmp(call->command->name, "duel code") == 0)
        return check_duel_code(visit, call, turn);
    return require_turn(visit, turn, visit->session.reverse.game.move_count);
}
