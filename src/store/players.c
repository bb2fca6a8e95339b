/* Accounts, and what is kept for those who come back with each request. */
#include "store/internal.h"

static bool read_player(Rows row, Player *player) {
    if (!rows_next(&row))
        return false;
    *player = (Player){.id = rows_int(&row, "id"),
                       .name = rows_text(&row, "name"),
                       .password_hash = rows_text(&row, "password_hash"),
                       .login = rows_text(&row, "login"),
                       .guest = rows_int(&row, "guest"),
                       .nickname = rows_text(&row, "nickname"),
                       .last_used = rows_int(&row, "last_used"),
                       .invitation = rows_int(&row, "invitation_id"),
                       .teacher = rows_int(&row, "teacher"),
                       .moderator = rows_int(&row, "moderator"),
                       .locked = rows_int(&row, "locked"),
                       .bot = rows_int(&row, "bot"),
                       .banned = rows_int(&row, "banned"),
                       .rival_level = (uint8_t)rows_int(&row, "rival_level"),
                       .group = rows_text(&row, "group_name"),
                       .random_digits = rows_int(&row, "random_digits"),
                       .lang = rows_text(&row, "lang"),
                       .theme = rows_text(&row, "theme"),
                       .club_tag = rows_text(&row, "club_tag"),
                       .last_game = rows_int(&row, "last_game_id"),
                       .news_read = rows_int(&row, "news_read"),
                       .duel_revision_read = rows_int(&row, "duel_revision_read")};
    const char *board = rows_text(&row, "board");
    if (!board || board_parse(board, &player->board) != BOARD_OK)
        player->board = board_default();
    return true;
}

bool store_player(Store *store, Id id, Player *player) {
    return read_player(query_rows(store, Q_PLAYER, PARAMS(INT("id", id))), player);
}

bool store_player_named_exactly(Store *store, const char *name, Player *player) {
    return read_player(query_rows(store, Q_PLAYER_NAMED, PARAMS(TEXT("name_key", name_key(name)))),
                       player);
}

bool store_player_named(Store *store, const char *name, Player *player) {
    return store_player_named_exactly(store, name, player) ||
           read_player(query_rows(store, Q_PLAYER_IN_ANY_CASE, PARAMS(TEXT("name", name))), player);
}

bool store_player_with_login(Store *store, const char *login, Player *player) {
    return read_player(
        query_rows(store, Q_PLAYER_WITH_LOGIN, PARAMS(TEXT("login_key", name_case_key(login)))),
        player);
}

bool store_player_logging_in_as(Store *store, const char *name, Player *player) {
    return store_player_named(store, name, player) || store_player_with_login(store, name, player);
}

bool store_player_but_for_accents(Store *store, const char *name, Player *player) {
    return read_player(query_rows(store, Q_PLAYER_BUT_FOR_ACCENTS, PARAMS(TEXT("name", name))),
                       player);
}

bool store_player_looking_like(Store *store, const char *name, Id except, Player *player) {
    return read_player(
        query_rows(store, Q_PLAYER_LOOKING_LIKE, PARAMS(TEXT("name", name), INT("id", except))),
        player);
}

bool store_player_after(Store *store, Id id, Player *player) {
    return read_player(query_rows(store, Q_PLAYER_AFTER, PARAMS(INT("id", id))), player);
}

static Id write_player(Store *store, Query statement, const Player *player) {
    return query_insert(
        store, statement,
        PARAMS(INT("id", player->id), TEXT("name", player->name),
               TEXT("name_key", name_key(player->name)),
               TEXT("password_hash", player->password_hash), INT("locked", player->locked),
               INT("teacher", player->teacher), INT("moderator", player->moderator),
               ID("invitation", player->invitation), INT("guest", player->guest),
               TEXT("nickname", player->nickname), ID("last_used", player->last_used),
               TEXT("login", player->login),
               TEXT("login_key", player->login ? name_case_key(player->login) : NULL),
               INT("bot", player->bot), INT("banned", player->banned),
               ID("rival_level", player->rival_level), TEXT("group_name", player->group),
               TEXT("group_key", values_group_key(player->group)),
               TEXT("board", board_text(player->board).text),
               INT("random_digits", player->random_digits), TEXT("lang", player->lang),
               TEXT("theme", player->theme), ID("last_game_id", player->last_game),
               INT("news_read", player->news_read),
               INT("duel_revision_read", player->duel_revision_read)));
}

void store_add_player(Store *store, Player *player) {
    player->board = board_default();
    player->club_tag = query_text(store, Q_CLUB_TAG, NO_PARAMS);
    player->id = write_player(store, Q_PLAYER_ADD, player);
}

void store_save_player(Store *store, const Player *player) {
    write_player(store, Q_PLAYER_SAVE, player);
}

void store_set_last_game(Store *store, Id player, Id game) {
    query_run(store, Q_LAST_GAME_SAVE, PARAMS(INT("player", player), INT("game", game)));
}

void store_delete_player(Store *store, Id id) {
    query_run(store, Q_PLAYER_DELETE, PARAMS(INT("id", id)));
}

static json_t *read_names(Rows rows) {
    json_t *names = json_array();
    while (rows_next(&rows))
        json_array_append(names, json_string(rows_text(&rows, "name")));
    return names;
}

json_t *store_player_names(Store *store, const char *prefix) {
    return read_names(
        query_rows(store, Q_PLAYER_NAMES, PARAMS(TEXT("prefix", name_order_key(prefix)))));
}

void store_add_former_name(Store *store, Id player, const char *name) {
    query_run(store, Q_FORMER_NAME_ADD,
              PARAMS(INT("player", player), TEXT("name_key", name_key(name)), TEXT("name", name)));
}

json_t *store_former_names(Store *store, Id player) {
    return read_names(query_rows(store, Q_FORMER_NAMES, PARAMS(INT("player", player))));
}

json_t *store_group_names(Store *store) {
    return read_names(query_rows(store, Q_GROUP_NAMES, NO_PARAMS));
}

const char *store_group_name(Store *store, const char *group) {
    return query_text(store, Q_GROUP_NAME, PARAMS(TEXT("group_key", values_group_key(group))));
}

const char *store_group_as_first_written(Store *store, const char *group) {
    const char *written = store_group_name(store, group);
    return written ? written : group;
}

bool store_is_pupil(Store *store, Id player) {
    return query_int(store, Q_PLAYER_IS_PUPIL, PARAMS(INT("player", player)));
}

void store_note_membership(Store *store, Id player, Millis now) {
    query_run(store, Q_MEMBERSHIP_NOTE, PARAMS(INT("player", player), INT("now", now)));
}

bool store_was_a_group(Store *store, const char *group) {
    return query_int(store, Q_FORMER_GROUP, PARAMS(TEXT("group_key", values_group_key(group))));
}

LoginFailures store_login_failures(Store *store, Id player, const char *source) {
    Rows row =
        query_rows(store, Q_LOGIN_FAILURES, PARAMS(INT("player", player), TEXT("source", source)));
    if (!rows_next(&row))
        return (LoginFailures){0};
    return (LoginFailures){.count = rows_int(&row, "failures"), .latest = rows_int(&row, "latest")};
}

void store_add_login_failure(Store *store, Id player, const char *source, Millis now) {
    query_run(store, Q_LOGIN_FAILURE_ADD,
              PARAMS(INT("player", player), TEXT("source", source), INT("now", now)));
}

void store_take_back_login_failure(Store *store, Id player, const char *source,
                                   LoginFailures before) {
    query_run(store, Q_LOGIN_FAILURES_SAVE,
              PARAMS(INT("player", player), TEXT("source", source), INT("failures", before.count),
                     INT("latest", before.latest)));
}

void store_clear_login_failures(Store *store, Id player, const char *source) {
    query_run(store, Q_LOGIN_FAILURES_CLEAR, PARAMS(INT("player", player), TEXT("source", source)));
}

json_t *store_line_history(Store *store, Id player) {
    const char *lines = query_text(store, Q_LINE_HISTORY, PARAMS(INT("player", player)));
    return json_loads(lines ? lines : "[]", 0, NULL);
}

void store_save_line_history(Store *store, Id player, const json_t *lines) {
    query_run(store, Q_LINE_HISTORY_SAVE,
              PARAMS(INT("player", player), TEXT("lines", json_line(lines))));
}

/* ---- Guests ---- */

bool store_has_guests(Store *store, int64_t at_least) {
    return query_int(store, Q_HAS_MOST_GUESTS, PARAMS(INT("most", at_least)));
}

Ids store_idle_guests(Store *store, Millis now, int64_t limit) {
    return query_ids(store, Q_IDLE_GUESTS,
                     PARAMS(INT("before", now - GUEST_LIFE), INT("limit", limit)));
}

void store_move_guest_games(Store *store, Id guest, Id player) {
    query_run(store, Q_GUEST_GAMES_MOVE, PARAMS(INT("guest", guest), INT("player", player)));
    query_run(store, Q_GUEST_CHALLENGES_MOVE, PARAMS(INT("guest", guest), INT("player", player)));
}

void store_delete_guest(Store *store, Id guest) {
    const Param *params = PARAMS(INT("guest", guest));
    query_run(store, Q_GUEST_DUEL_GAMES_DELETE, params);
    query_run(store, Q_GUEST_DUEL_CODES_DELETE, params);
    Ids duels = query_ids(store, Q_GUEST_DUELS, params);
    for (size_t i = 0; i < duels.count; i++) {
        query_run(store, Q_DUEL_SEATS_DELETE, PARAMS(INT("id", duels.items[i])));
        query_run(store, Q_DUEL_DELETE, PARAMS(INT("id", duels.items[i])));
    }
    store_delete_player(store, guest);
}

/* Each use puts off by one interval the time at which the allowance is whole again. */
static Millis allowance_whole_at(Store *store, Allowance allowance, const char *source,
                                 Millis now) {
    Millis whole_at =
        query_int(store, Q_ALLOWANCE, PARAMS(TEXT("kind", allowance.kind), TEXT("source", source)));
    return whole_at > now + allowance.burst * allowance.interval
               ? now
               : MAX(whole_at, now); /* The clock was ahead. */
}

Millis store_allowance_wait(Store *store, Allowance allowance, const char *source, Millis now) {
    return MAX(allowance_whole_at(store, allowance, source, now) - now -
                   (allowance.burst - 1) * allowance.interval,
               0);
}

void store_use_allowance(Store *store, Allowance allowance, const char *source, Millis now) {
    const Param *params = PARAMS(
        TEXT("kind", allowance.kind), TEXT("source", source), INT("now", now),
        INT("whole_at", allowance_whole_at(store, allowance, source, now) + allowance.interval));
    query_run(store, Q_ALLOWANCES_FORGET, params);
    query_run(store, Q_ALLOWANCE_SAVE, params);
}

/* ---- Sessions and request keys ---- */

bool store_session(Store *store, Millis now, StoredSession *session) {
    Rows row =
        query_rows(store, Q_SESSION, PARAMS(TEXT("hash", session->token_hash), INT("now", now)));
    if (!rows_next(&row))
        return false;
    session->id = rows_int(&row, "id");
    session->state = rows_text(&row, "state");
    session->expires = rows_int(&row, "expires");
    session->remembered = rows_int(&row, "remembered");
    return true;
}

void store_add_session(Store *store, StoredSession *session) {
    session->id = query_insert(store, Q_SESSION_ADD,
                               PARAMS(ID("id", session->id), TEXT("hash", session->token_hash),
                                      INT("player", session->player), TEXT("state", session->state),
                                      INT("expires", session->expires),
                                      INT("remembered", session->remembered)));
}

void store_save_session_state(Store *store, Id id, const char *state) {
    query_run(store, Q_SESSION_SAVE, PARAMS(INT("id", id), TEXT("state", state)));
}

void store_renew_session(Store *store, Id id, Millis expires) {
    query_run(store, Q_SESSION_RENEW, PARAMS(INT("id", id), INT("expires", expires)));
}

void store_delete_session(Store *store, Id id) {
    query_run(store, Q_SESSION_DELETE, PARAMS(INT("id", id)));
}

void store_trim_sessions(Store *store, Millis now, Id player, int64_t most) {
    query_run(store, Q_SESSIONS_EXPIRE, PARAMS(INT("now", now)));
    query_run(store, Q_SESSIONS_TRIM, PARAMS(INT("player", player), INT("most", most)));
}

bool store_add_request_key(Store *store, const char *id, const char *answer, Millis now) {
    return query_change(store, Q_REQUEST_KEY_ADD,
                        PARAMS(TEXT("id", id), TEXT("answer", answer), INT("now", now)));
}

void store_save_request_answer(Store *store, const char *id, const char *answer) {
    query_run(store, Q_REQUEST_ANSWER_SAVE, PARAMS(TEXT("id", id), TEXT("answer", answer)));
}

const char *store_request_answer(Store *store, const char *id, Millis now) {
    return query_text(store, Q_REQUEST_ANSWER, PARAMS(TEXT("id", id), INT("now", now)));
}

/* ---- Pulses ---- */

const char *store_pulse(Store *store, PulseKind kind, Id id, Millis now) {
    static const Query QUERIES[PULSE_KIND_COUNT] = {[PULSE_SESSION] = Q_PULSE_OF_SESSION,
                                                    [PULSE_GAME] = Q_PULSE_OF_GAME,
                                                    [PULSE_PLAYER] = Q_PULSE_OF_PLAYER,
                                                    [PULSE_DUEL] = Q_PULSE_OF_DUEL,
                                                    [PULSE_CHALLENGE] = Q_PULSE_OF_CHALLENGE,
                                                    [PULSE_CLUB] = Q_PULSE_OF_CLUB,
                                                    [PULSE_LESSON] = Q_PULSE_OF_LESSON,
                                                    [PULSE_RACE] = Q_PULSE_OF_RACE,
                                                    [PULSE_BARE_SESSION] = Q_PULSE_OF_BARE_SESSION};
    return query_text(store, QUERIES[kind],
                      PARAMS(INT("id", id), INT("now", now),
                             INT("stirred_since", now - PLAYING_NOW - STIRRED_LAG)));
}

int64_t store_version(Store *store) {
    return query_int(store, Q_DATA_VERSION, NO_PARAMS);
}
