/* Sessions that outlast a process. A token stands for one, and only the token's hash is stored. */
#include <string.h>

#include "club/internal.h"

/* ---- A session as JSON ---- */

static json_t *save_game(const Game *game) {
    json_t *moves = json_array();
    for (size_t i = 0; i < game->move_count; i++)
        json_array_append(moves, json_pack("[s, s]", code_text(game->moves[i].guess).text,
                                           clue_text(game->moves[i].clue, game->board.pegs).text));
    return json_pack("{s:s, s:s, s:o}", "board", board_text(game->board).text, "digits",
                     digits_text(game->digits).text, "moves", moves);
}

static json_t *save_reverse(const Reverse *reverse) {
    return json_pack("{s:b, s:s, s:s}", "solved", reverse->state == REVERSE_SOLVED, "guess",
                     code_text(reverse->guess).text, "strategy",
                     reverse->strategy == STRATEGY_STRONGEST ? ""
                                                             : strategy_name(reverse->strategy));
}

static json_t *save_drill(const Drill *drill) {
    json_t *choices = json_array();
    for (size_t i = 0; i < DRILL_CHOICES; i++)
        json_array_append(choices, json_string(code_text(drill->choices[i]).text));
    return json_pack("{s:i, s:i, s:i, s:i, s:o, s:i, s:I}", "number", drill->number, "score",
                     drill->score, "habit", drill->habit, "offset", drill->offset, "choices",
                     choices, "right", drill->right, "source", (json_int_t)drill->source);
}

static json_t *with_game(json_t *saved, const Game *game) {
    json_object_update(saved, save_game(game));
    return saved;
}

/* The keys are stored, so those of the hot seat keep the names that format 2 gave them. */
json_t *session_save(const Session *session) {
    const HotSeat *hot_seat = &session->hot_seat;
    BoardText played =
        session->board_played.pegs ? board_text(session->board_played) : (BoardText){""};
    return json_pack(
        "{s:s, s:I, s:I, s:I, s:I, s:I, s:I, s:I, s:I, s:I, s:i, s:o?, s:o?}", "board_played",
        played.text, "player", (json_int_t)session->player, "stamp",
        (json_int_t)session->password_stamp, "game", (json_int_t)session->game, "guest_duel",
        (json_int_t)hot_seat->duel, "guest", (json_int_t)hot_seat->player, "guest_stamp",
        (json_int_t)hot_seat->password_stamp, "sharing_changes",
        (json_int_t)hot_seat->sharing_changes, "duel_revision_read",
        (json_int_t)session->duel_revision_read, "tables_read", (json_int_t)session->tables_read,
        "lesson", (int)session->lesson, "reverse",
        session->reverse.state ? with_game(save_reverse(&session->reverse), &session->reverse.game)
                               : NULL,
        "drill",
        session->drill.number ? with_game(save_drill(&session->drill), &session->drill.game)
                              : NULL);
}

static const char *text_in(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static bool load_code(const json_t *value, const Game *game, Code *code) {
    return code_parse(text_in(value), code) == CODE_OK &&
           ruling_on_code(game->board, game->digits, *code).kind == RULING_OK;
}

static bool load_moves(const json_t *moves, Game *game) {
    if (json_array_size(moves) > TRIES_MAX)
        return false;
    FOR_EACH_JSON (pair, moves) {
        Move *move = &game->moves[game->move_count++];
        if (!load_code(json_array_get(pair, 0), game, &move->guess) ||
            !clue_parse(text_in(json_array_get(pair, 1)), game->board, &move->clue))
            return false;
    }
    return true;
}

static bool load_game(const json_t *saved, Game *game) {
    return board_parse(text_in(field_if_any(saved, "board")), &game->board) == BOARD_OK &&
           digits_parse(text_in(field_if_any(saved, "digits")), &game->digits) &&
           digits_count(game->digits) == game->board.colours &&
           load_moves(field_if_any(saved, "moves"), game);
}

static Reverse load_reverse(const json_t *saved) {
    bool solved = json_is_true(field_if_any(saved, "solved"));
    Reverse reverse = {.state = solved ? REVERSE_SOLVED : REVERSE_ASKING,
                       .strategy = STRATEGY_STRONGEST};
    for (Strategy each = 0; each < STRATEGY_COUNT; each++)
        if (strcmp(text_in(field_if_any(saved, "strategy")), strategy_name(each)) == 0)
            reverse.strategy = (uint8_t)each;
    bool readable = load_game(saved, &reverse.game) &&
                    load_code(field_if_any(saved, "guess"), &reverse.game, &reverse.guess);
    return readable ? reverse : (Reverse){0};
}

static int64_t number_in(const json_t *saved, const char *key) {
    return json_integer_value(field_if_any(saved, key));
}

static Drill load_drill(const json_t *saved) {
    Drill drill = {.number = (uint8_t)number_in(saved, "number"),
                   .score = (uint8_t)number_in(saved, "score"),
                   .habit = (uint8_t)number_in(saved, "habit"),
                   .offset = (uint8_t)number_in(saved, "offset"),
                   .right = (uint8_t)number_in(saved, "right"),
                   .source = number_in(saved, "source")};
    bool readable =
        drill.habit < HABIT_COUNT && drill.right < DRILL_CHOICES && load_game(saved, &drill.game);
    for (size_t i = 0; i < DRILL_CHOICES; i++)
        readable = readable && load_code(json_array_get(field_if_any(saved, "choices"), i),
                                         &drill.game, &drill.choices[i]);
    return readable ? drill : (Drill){0};
}

Session session_load(const json_t *saved) {
    Id player = number_in(saved, "player");
    int64_t lesson = number_in(saved, "lesson");
    Board played;
    if (board_parse(text_in(field_if_any(saved, "board_played")), &played) != BOARD_OK)
        played = (Board){0};
    return (Session){.role = player ? ROLE_PLAYER : ROLE_VISITOR,
                     .player = player,
                     .password_stamp = (uint64_t)number_in(saved, "stamp"),
                     .game = number_in(saved, "game"),
                     .board_played = played,
                     .reverse = load_reverse(field_if_any(saved, "reverse")),
                     .drill = load_drill(field_if_any(saved, "drill")),
                     .lesson = lesson > 0 && lesson < LESSON_COUNT ? (Lesson)lesson : LESSON_NONE,
                     .hot_seat = {.duel = number_in(saved, "guest_duel"),
                                  .player = number_in(saved, "guest"),
                                  .password_stamp = (uint64_t)number_in(saved, "guest_stamp"),
                                  .sharing_changes = number_in(saved, "sharing_changes")},
                     .duel_revision_read = number_in(saved, "duel_revision_read"),
                     .tables_read = number_in(saved, "tables_read"),
                     .board = board_default()};
}

/* ---- Tokens ---- */

enum { TOKEN_DIGITS = 64, SESSIONS_OF_A_PLAYER = 100 };

KeptSession club_token_resume(Request *request, const char *token) {
    *request->session = (Session){0};
    if (failed(request->error) || !token || strnlen(token, TOKEN_DIGITS + 1) != TOKEN_DIGITS)
        return (KeptSession){0};
    StoredSession stored = {.token_hash = password_digest_of_key(token)};
    action_begin_read(request);
    if (store_session(request->store, request->now, &stored)) {
        *request->session = session_load(json_loads(stored.state, 0, NULL));
        auth_reload(request);
    }
    if (!action_end(request) && request->error->code != ERR_STORAGE)
        error_clear(request->error); /* the account has been changed by hand: a visitor, then */
    if (!request->session->player)
        return (KeptSession){0};
    return (KeptSession){stored.id, token, *request->session, stored.expires, stored.remembered};
}

static StoredSession to_store(const Request *request, Id id, const char *token, bool remembered) {
    return (StoredSession){.id = id,
                           .token_hash = password_digest_of_key(token),
                           .player = request->session->player,
                           .state = json_line(session_save(request->session)),
                           .expires = request->now + TOKEN_LIFE,
                           .remembered = remembered};
}

KeptSession club_token_issue(Request *request, bool remembered) {
    const char *token = password_draw_key(request, TOKEN_DIGITS);
    action_begin_write(request);
    auth_require_login(request);
    StoredSession stored = to_store(request, 0, token, remembered);
    store_trim_sessions(request->store, request->now, stored.player, SESSIONS_OF_A_PLAYER - 1);
    store_add_session(request->store, &stored);
    store_session(request->store, request->now, &stored);
    if (!action_end(request))
        return (KeptSession){0};
    return (KeptSession){stored.id, token, *request->session, stored.expires, stored.remembered};
}

void club_token_keep(Request *request, const KeptSession *kept) {
    const Session *session = request->session;
    if (!kept->id || session->player != kept->as_kept.player ||
        json_equal(session_save(session), session_save(&kept->as_kept)))
        return;
    action_begin_write(request);
    StoredSession stored = to_store(request, kept->id, kept->token, kept->remembered);
    /* A new password has removed all the player's sessions. The one that set it goes on. */
    if (session->password_stamp != kept->as_kept.password_stamp)
        store_add_session(request->store, &stored);
    else
        store_save_session_state(request->store, stored.id, stored.state);
    action_end(request);
}

bool club_token_renew(Request *request, const KeptSession *kept) {
    if (!kept->id || kept->expires - request->world.now() > TOKEN_LIFE - DAY)
        return false;
    action_begin_write_unless_busy(request);
    store_renew_session(request->store, kept->id, request->now + TOKEN_LIFE);
    return action_end(request);
}

void club_token_end(Request *request, const KeptSession *kept) {
    if (!kept->id)
        return;
    action_begin_write(request);
    store_delete_session(request->store, kept->id);
    action_end(request);
}
