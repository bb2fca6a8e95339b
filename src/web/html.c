/* Markup, and the small parts that pages are made of. Text gets into a page only by way of one
 * function, which escapes it. */
#include <assert.h>
#include <string.h>

#include "web/widgets.h"

static void add_bytes(Html *html, const char *bytes, size_t size) {
    enum { LEAST_ROOM = 128 };
    if (html->size + size >= html->room) {
        html->room = MAX(2 * (html->size + size), (size_t)LEAST_ROOM);
        char *larger = arena_alloc(html->room);
        html->text = html->text ? memcpy(larger, html->text, html->size) : larger;
    }
    if (size)
        memcpy(html->text + html->size, bytes, size);
    html->size += size;
}

/* The one way by which text gets into a page. It serves between tags and in a quoted attribute. */
static void add_escaped(Html *html, const char *text) {
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (text && *text) {
        size_t plain = strcspn(text, SPECIAL);
        add_bytes(html, text, plain);
        text += plain;
        if (*text) {
            const char *entity = ENTITIES[strchr(SPECIAL, *text++) - SPECIAL];
            add_bytes(html, entity, strlen(entity));
        }
    }
}

static void add_piece(Html *html, HtmlPiece piece) {
    assert(piece.kind != PIECE_END && "a {} has no value");
    if (piece.kind == PIECE_MARKUP)
        add_bytes(html, piece.text, (size_t)piece.number);
    else if (piece.kind == PIECE_NUMBER)
        add_escaped(html, arena_printf("%lld", (long long)piece.number));
    else
        add_escaped(html, piece.text);
}

Html html_format(const char *format, const HtmlPiece pieces[]) {
    Html html = {0};
    while (*format) {
        size_t plain = strcspn(format, "{'");
        add_bytes(&html, format, plain);
        format += plain;
        if (*format == '{') {
            add_piece(&html, *pieces++);
            format += strlen("{}");
        } else if (*format) {
            add_bytes(&html, "\"", 1);
            format++;
        }
    }
    assert(pieces->kind == PIECE_END && "a value has no {}");
    return html;
}

void html_add(Html *html, Html more) {
    add_bytes(html, more.text, more.size);
}

const char *html_text(Html html) {
    return html.size ? arena_copy_bytes(html.text, html.size) : "";
}

Html html_insert_after_tags(Html html, const char *opening, Html inserted) {
    Html result = {0};
    const char *rest = html_text(html);
    for (const char *tag = NULL; (tag = strstr(rest, opening));) {
        const char *end = strchr(tag, '>') + 1;
        add_bytes(&result, rest, (size_t)(end - rest));
        html_add(&result, inserted);
        rest = end;
    }
    add_bytes(&result, rest, strlen(rest));
    return result;
}

Html html_if(bool condition, Html html) {
    return condition ? html : NO_HTML;
}

/* ---- Where each thing's page is ---- */

const char *place_of(const char *kind, Id id) {
    return arena_printf("/%s/%lld", kind, (long long)id);
}

const char *place_of_player(const char *name) {
    return arena_printf("/player/%s", url_encode(name));
}

const char *place_of_pupil(const char *name) {
    return arena_printf("/teacher/pupil/%s", url_encode(name));
}

const char *place_of_watching(const char *name) {
    return arena_printf("/watch/%s", url_encode(name));
}

const char *place_of_scores(const char *board) {
    Board parsed;
    return url_of_path(arena_printf("/scores/%s", board_parse(board, &parsed) == BOARD_OK
                                                      ? arena_copy(board_label(parsed).text)
                                                      : board));
}

const char *place_of_play(const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id"))
        return place_of("duel", field_int(game, "duel_id"));
    if (field(game, "challenge_id"))
        return place_of_challenge(field(reply, "challenge"));
    const char *url = arena_printf("/play?game=%lld", (long long)field_int(game, "id"));
    const json_t *resigned = field(reply, "resigned_game_id");
    return resigned ? url_with(url, "resigned", json_line(resigned)) : url;
}

const char *place_of_challenge(const json_t *challenge) {
    if (field_bool(challenge, "is_daily"))
        return url_with("/daily", "date", field_text(challenge, "title"));
    return place_of(field_bool(challenge, "is_race") ? "race" : "challenge",
                    field_int(challenge, "id"));
}

const char *place_of_link(const json_t *challenge) {
    return arena_printf("/c%s", strrchr(field_text(challenge, "link"), '/'));
}

/* ---- Widgets ---- */

Html widget_link(const char *url, const char *label, const char *classes) {
    return HTML("<a class='{}' href='{}'>{}</a>", classes, url, label);
}

Html widget_tab(const char *url, const char *label, bool chosen) {
    return HTML("<a href='{}'{}>{}</a>", url, html_if(chosen, HTML(" aria-current='page'")), label);
}

Html widget_hidden(const char *name, const char *value) {
    return HTML("<input type='hidden' name='{}' value='{}'>", name, value);
}

Html widget_hidden_number(const char *name, int64_t number) {
    return HTML("<input type='hidden' name='{}' value='{}'>", name, number);
}

Html widget_command(CommandId command) {
    return HTML("<input type='hidden' name='command' value='{}'>", command_of(command)->name);
}

Html widget_command_button(CommandId command, const char *label, const char *classes) {
    return HTML("<button class='button {}' name='command' value='{}'>{}</button>", classes,
                command_of(command)->name, label);
}

Html widget_form_button(CommandId command, Html fields, const char *label, const char *classes) {
    return HTML(
        "<form method='post' class='inline'>{}{}<button class='button {}'>{}</button></form>",
        widget_command(command), fields, classes, label);
}

Html widget_offer(const char *url, const char *title, const char *text) {
    return HTML("<a class='tile offer' href='{}'><strong>{}</strong><span>{}</span></a>", url,
                title, text);
}

Html widget_button(CommandId command, Id id, const char *label, const char *classes) {
    return widget_form_button(command, html_if(id, widget_hidden_number("arg", id)), label,
                              classes);
}

Html widget_confirm(const char *label, const char *question, Html fields, const char *yes) {
    return HTML(
        "<details class='confirm'><summary class='button quiet'>{}</summary><form method='post'>"
        "<p>{}</p>{}{}<button class='button danger'>{}</button></form></details>",
        label, question, fields, widget_hidden("confirmed", "yes"), yes);
}

static Html link_button(const char *url, const char *label) {
    return widget_link(url, label, "button");
}

Html widget_way_out(WayOut way_out) {
    Id id = way_out.id;
    switch (way_out.way) {
    case WAY_LOG_IN: return link_button("?login=1", _("Log in"));
    case WAY_NEW_RACE: return link_button("/race", _("Race"));
    case WAY_KEEP_GAMES: return link_button("?login=new", _("Sign up"));
    case WAY_ASK_FOR_RESET:
        return HTML("<p>{}</p>", _("A teacher or the club's owner can give you a new password."));
    case WAY_LIST_PLAYERS: return link_button("/players", _("Players"));
    case WAY_BOTS_TABLE: return link_button("?bots=1", _("Bots"));
    case WAY_PLAY:
    case WAY_FIRST_GAME:
    case WAY_FIRST_WIN:
    case WAY_ANOTHER_GAME: return link_button("/play", _("Play"));
    case WAY_RESUME:
    case WAY_PLAY_ON:
    case WAY_FINISH_GAME: return widget_button(COMMAND_RESUME, id, _("Resume your game"), "");
    case WAY_REPLAY: return link_button(place_of("game", id), _("Replay"));
    case WAY_LIST_GAMES: return link_button("/scores", _("Scores"));
    case WAY_DRILL: return link_button("/drill", _("Drill"));
    case WAY_START_REVERSE: return link_button("/coach", _("Coach"));
    case WAY_NEW_PUZZLE:
    case WAY_ANSWER_PUZZLE: return link_button("/puzzles", _("Puzzles"));
    case WAY_PLAY_DAILY: return widget_button(COMMAND_DAILY, 0, _("Play"), "");
    case WAY_DAILY_RESULTS: return link_button("/daily", _("Standings"));
    case WAY_LIST_CHALLENGES: return link_button("/challenges", _("Challenges"));
    case WAY_PLAY_CHALLENGE: return link_button(place_of("challenge", id), _("Open"));
    case WAY_STANDINGS:
    case WAY_FINAL_STANDINGS: return link_button(place_of("challenge", id), _("Standings"));
    case WAY_DUEL_COMPUTER:
    case WAY_LIST_DUELS: return link_button("/duels", _("Duels"));
    case WAY_ANSWER_INVITATION:
    case WAY_SET_CODE:
    case WAY_HOT_SEAT: return link_button(place_of("duel", id), _("Open"));
    case WAY_PLAY_DUEL: return widget_button(COMMAND_DUEL_PLAY, id, _("Play"), "");
    case WAY_REMATCH: return widget_button(COMMAND_DUEL_REMATCH, id, _("Rematch"), "");
    default: return NO_HTML;
    }
}

Html widget_phrase(Phrase phrase) {
    return html_if(phrase.text, HTML("<div class='phrase'><p>{}</p>{}</div>", phrase.text,
                                     widget_way_out(phrase.way_out)));
}

Html widget_note(const char *text) {
    return html_if(text, HTML("<p class='note'>{}</p>", text));
}

Html widget_facts(const json_t *facts) {
    Html items = {0};
    FOR_EACH_JSON (fact, facts)
        html_add(&items, HTML("<span>{}</span> ", json_string_value(fact)));
    return HTML("<span class='facts'>{}</span>", items);
}

Html widget_card(const char *id, const char *heading, Html content) {
    return HTML("<section class='card' id='{}' data-region>{}{}</section>", id,
                html_if(heading, HTML("<h2>{}</h2>", heading)), content);
}

Html widget_countdown(const char *label, const char *moment) {
    return HTML("<time class='left' datetime='{}' data-left='{}'></time>", moment, label);
}

Html widget_moment(const char *moment) {
    const char *time = format_moment(moment);
    return HTML("{}<span class='zone'>{}</span>", time, format_deadline(moment) + strlen(time));
}

Html widget_time_left(const char *moment) {
    return widget_countdown(_("Time left:"), moment);
}

Html widget_challenge_clock(const json_t *challenge) {
    if (field_bool(challenge, "scheduled"))
        return widget_countdown(_("Opens in:"), field_text(challenge, "opens"));
    return html_if(!field_bool(challenge, "closed"),
                   widget_time_left(field_text(challenge, "closes")));
}

Html widget_copyable(const char *text, const char *label) {
    return HTML("<div><pre class='share'>{}</pre><button type='button' class='button' "
                "data-copy='{}'>{}</button></div>",
                text, _("Copied"), label);
}

Html widget_qr(const char *address) {
    Qr qr = address ? qr_of(address) : (Qr){0};
    Html path = {0};
    for (size_t row = 0; row < qr.size; row++) {
        for (size_t column = 0; column < qr.size; column++) {
            size_t start = column;
            while (column < qr.size && qr_is_dark(qr, row, column))
                column++;
            if (column > start)
                html_add(&path, HTML("M{} {}v1H{}v-1z", start, row, column));
        }
    }
    return html_if(
        qr.size,
        HTML("<svg class='qr' viewBox='0 0 {} {}' role='img' aria-label='{}'><path d='{}'/></svg>",
             qr.size, qr.size, address, path));
}

Html widget_code(const char *digits) {
    Html pegs = {0};
    for (const char *digit = digits; *digit; digit++)
        html_add(&pegs, HTML("<span class='peg d{}'>{}</span>", *digit - '0', *digit - '0'));
    return HTML("<span class='code'>{}</span>", pegs);
}

Html widget_marks(const char *clue) {
    Html marks = {0};
    for (const char *mark = clue; *mark; mark++)
        html_add(&marks, HTML("<i class='mark m{}'></i>", arena_copy_bytes(mark, 1)));
    return HTML("<span class='marks c{}' role='img' aria-label='{}'>{}</span>",
                (strlen(clue) + 1) / 2, phrase_counts_of(clue), marks);
}

/* On a board with the digit 0, "0000" might be a code, and is left as it is. */

Html widget_game_button(const char *board, bool practice, const char *digits, const char *label,
                        const char *classes) {
    return widget_form_button(COMMAND_PLAY,
                              HTML("{}{}{}", widget_hidden("arg", board),
                                   widget_hidden("--digits", digits),
                                   html_if(practice, widget_hidden("--practice", "yes"))),
                              label, classes);
}
