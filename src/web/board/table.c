#include "web/board/table.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/run.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/duels.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/hints.h"
#include "mastermind/phrases/sentences/learning/lessons.h"
#include "mastermind/phrases/sentences/progress.h"
#include "web/board/board.h"
#include "web/board/entry.h"
#include "web/board/proof.h"
#include "web/exchange/places.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"

enum { CODES_SHOWN = 48 };

/* The strip stands above the palette, so that it is in view while a guess is made. */
static Html guidance_of(const json_t *guidance) {
    Html digits = {0};
    FOR_EACH_JSON (known, field(guidance, "known"))
        html_add(&digits,
                 HTML("<li class='{}'>{} {}</li>", field_int(known, "at_most") ? "" : "out",
                      widget_code(field_text(known, "digit")), phrase_digit_known(known)));
    const char *nudge = phrase_nudge(guidance);
    return html_if(guidance, HTML("{}<ul class='known' aria-label='{}'>{}</ul>",
                                  html_if(nudge, HTML("<p class='nudge'>{}</p>", nudge)),
                                  _("Known:"), digits));
}

static Html guess_form(Visit *visit, const json_t *reply) {
    const json_t *game = field(reply, "game");
    Html typed = entry_field(game, forms_typed(visit, COMMAND_GUESS, "arg", ""));
    Html hidden =
        HTML("{}{}{}", widget_command(COMMAND_GUESS),
             widget_hidden_number("--game", field_int(game, "id")),
             widget_hidden_number("turn", (int64_t)json_array_size(field(game, "moves")) + 1));
    Html keys = HTML("<div class='keys'><button type='button' class='button' data-notes "
                     "aria-pressed='false'>{}</button>"
                     "{}<button class='button primary'>{}</button></div>",
                     _("Notes"), entry_erase_button(), _("Guess"));
    return HTML(
        "<div class='controls' data-form><div data-slot>{}</div>{}<form method='post' data-guess>{}"
        "<div class='typed'>{}</div><p class='notes-help'>{}</p>{}{}</form></div>",
        forms_refusal(visit, COMMAND_GUESS), guidance_of(field(reply, "guidance")), hidden, typed,
        _("Tap a colour to cross it out, or a peg to hold it for the next row."),
        entry_palette(field_text(game, "digits")), keys);
}

static Html ending_of(const json_t *reply, Html next) {
    const json_t *game = field(reply, "game");
    if (field_is(game, "state", "open"))
        return widget_note(phrase_sealed(game));
    /* On a full board the cover has lifted out of sight. */
    const char *secret = field_is(game, "state", "won") ? NULL : field_text(game, "secret");
    Html reveal = secret
                      ? HTML("<p class='note'>{} {}</p>", _("The secret was"), widget_code(secret))
                      : NO_HTML;
    return HTML("<div class='ending {}'><p class='outcome'>{}</p>{}{}{}<div "
                "class='buttons'>{}{}</div></div>",
                field_text(game, "state"), phrase_outcome(game), reveal,
                widget_note(phrase_game_strength(reply)),
                widget_note(phrase_standing(field(reply, "standing"))), next,
                widget_link(place_of("game", field_int(game, "id")), _("Review"), "button"));
}

Html table_caption(const json_t *game) {
    Board board = format_board_of(game);
    json_t *facts = json_pack("[s, s]", board_label(board).text, phrase_game_kind(game));
    if (board.unique)
        json_array_append(facts, json_string(_("no repeats")));
    if (field(game, "seed"))
        json_array_append(facts, json_string(phrase_seed(game)));
    return widget_facts(facts);
}

/* Its version tells a live page whether there is anything new, and its key is for the notes. */
Html table_with_game(Visit *visit, const json_t *reply, Html next) {
    const json_t *game = field(reply, "game");
    bool playable = field_bool(game, "can_move");
    bool open = field_is(game, "state", "open");
    visit->board = format_board_of(game);
    const char *key =
        arena_printf("%lld %s", (long long)field_int(game, "id"), field_text(game, "started"));
    const char *version = arena_printf("%s %zu %d%d", key, json_array_size(field(game, "moves")),
                                       playable, field_bool(game, "sealed"));
    bool is_shared =
        visit->session.guest.duel && visit->session.guest.duel == field_int(game, "duel_id");
    const char *whose =
        field_bool(game, "is_own") && !is_shared ? NULL : format_player(field_text(game, "player"));
    return HTML("<section class='table' id='table' data-region='{}' data-game='{}'><p "
                "class='caption'>{}{}</p>{}{}</section>",
                open ? version : "", key, html_if(whose, HTML("<strong>{}</strong> ", whose)),
                table_caption(game),
                board_whole(game, (BoardStyle){.playable = playable, .compact = !open}),
                playable ? guess_form(visit, reply) : ending_of(reply, next));
}

static Html help_given(const Visit *visit) {
    const json_t *hint = forms_result(visit, COMMAND_HINT);
    if (hint)
        return HTML("<div class='help' role='status' data-hint='{}'><p>{}</p><p>{} {}</p></div>",
                    field_text(hint, "guess"), widget_code(field_text(hint, "guess")),
                    phrase_codes_left(hint), phrase_how_chosen(hint));
    if (forms_result(visit, COMMAND_EXPLAIN))
        return proof_whole(visit->result, false);
    const json_t *left = forms_result(visit, COMMAND_LEFT);
    Html codes = {0};
    FOR_EACH_JSON (code, field(left, "codes"))
        html_add(&codes, widget_code(json_string_value(code)));
    bool more = field_int(left, "candidates") > CODES_SHOWN;
    return left ? HTML("<div class='help' role='status'><p>{}</p><p class='codes'>{}{}</p></div>",
                       phrase_codes_left(left), codes, more ? "…" : "")
                : NO_HTML;
}

static Html help_button(const json_t *game, CommandId command, const char *label, Html options) {
    return HTML(
        "<form method='post' class='inline'>{}{}{}<button class='button'>{}</button></form>",
        widget_command(command), widget_hidden_number("game", field_int(game, "id")), options,
        label);
}

static Html resign_button(Visit *visit, const json_t *game) {
    Html fields = HTML("{}{}", widget_command(COMMAND_RESIGN),
                       widget_hidden_number("--game", field_int(game, "id")));
    if (visit->session.guest.duel) {
        Call call = command_call(&visit->caller, COMMAND_RESIGN);
        call.option[OPT_GAME] = json_line(field(game, "id"));
        Question question = run_next_question(&call);
        if (question.kind == QUESTION_PASSWORD)
            html_add(&fields, forms_password(arena_printf(_("Password of %s:"),
                                                          field_text(question.about, "player")),
                                             "off"));
    }
    return widget_confirm(_("Resign"), phrase_resign_question(game), fields, _("Yes, resign"));
}

Html table_companion(Visit *visit, const json_t *game) {
    Html buttons = {0};
    if (field_bool(game, "can_move")) {
        if (field_bool(game, "has_coach"))
            buttons = HTML("{}{}{}", help_button(game, COMMAND_HINT, _("Hint"), NO_HTML),
                           help_button(game, COMMAND_EXPLAIN, _("Explain"), NO_HTML),
                           help_button(game, COMMAND_LEFT, _("Codes left"),
                                       widget_hidden_number("--limit", CODES_SHOWN)));
        html_add(&buttons, resign_button(visit, game));
    }
    const char *version =
        arena_printf("%lld %zu %s", (long long)field_int(game, "id"),
                     json_array_size(field(game, "moves")), field_text(game, "state"));
    return HTML("<section class='card' id='companion' data-region='{}' data-form>{}<div "
                "data-slot></div>{}{}</section>",
                version, board_legend(format_board_of(game)), help_given(visit),
                html_if(buttons.size, HTML("<div class='buttons'>{}</div>", buttons)));
}

Html table_share(Visit *visit, const json_t *game) {
    if (field_is(game, "state", "open") || !field_bool(game, "is_own"))
        return NO_HTML;
    const char *text =
        field_text(visit_ask_about(visit, COMMAND_SHARE, field_int(game, "id")), "text");
    return widget_card("share", _("Share"),
                       HTML("<pre class='share'>{}</pre><button type='button' class='button' "
                            "data-copy='{}'>{}</button>",
                            text, _("Copied"), _("Copy")));
}

Html table_code_entry(const json_t *wanted) {

    Html typed = forms_labelled(
        _("Code (hidden):"),
        HTML("<input type='password' name='line' inputmode='numeric' autocomplete='off'>"));
    const char *digits = field_text(wanted, "digits");
    return HTML("<p>{}</p>{}", phrase_code_wanted(wanted, digits),
                entry_of_code((int)field_int(wanted, "pegs"), digits, typed));
}
