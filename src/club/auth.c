/* Who is logged in, and what they may do. The account is read again in each transaction, so a
 * ban or a new password reaches a session that is under way. */
#include <stdio.h>

#include "club/internal.h"

#define HAS_PASSWORD (UINT64_C(1) << 32)

/* Every hash has a random salt, so any mixing of its bytes tells one from the next. With no
 * password the club's tag stands in, since a restore may bring a stranger with the same id. */
static uint64_t password_stamp(const Player *player) {
    if (player->password_hash)
        return text_digest(player->password_hash) | HAS_PASSWORD;
    return player->club_tag ? text_digest(player->club_tag) : 0;
}

static void log_out(Request *request) {
    bool is_owner = request->session->role == ROLE_OWNER;
    request->me = (Player){0};
    *request->session = (Session){.role = is_owner ? ROLE_OWNER : ROLE_VISITOR};
}

static Role role_of(const Player *player) {
    if (player->teacher)
        return ROLE_TEACHER;
    return player->moderator ? ROLE_MODERATOR : ROLE_PLAYER;
}

static void copy_to_session(Request *request) {
    const Player *me = &request->me;
    Session *session = request->session;
    size_t theme = THEME_DARK;
    if (me->theme)
        text_find(me->theme, THEME_NAMES, THEME_COUNT, &theme);
    if (session->role != ROLE_OWNER)
        session->role = role_of(me);
    session->player = me->id;
    session->is_guest = me->guest;
    snprintf(session->name, sizeof session->name, "%s", me->name);
    session->board = me->board;
    session->lang = me->lang ? language_find(me->lang) : NULL;
    session->theme = (Theme)theme;
    session->theme_chosen = me->theme != NULL;
    session->password_stamp = password_stamp(me);
}

void auth_set_player(Request *request, const Player *player) {
    log_out(request);
    if (!player)
        return;
    request->me = *player;
    copy_to_session(request);
    request->session->game = store_open_game(request->store, player->id, OPEN_ANY);
    request->session->duel_revision_read = player->duel_revision_read;
    request->session->tables_read = player->news_read;
}

bool auth_refuse_banned(Request *request, const Player *player) {
    return REFUSE(request->error, ERR_FORBIDDEN, _("%s is banned from this club. Ask its owner."),
                  player->name);
}

static bool may_stay(Request *request, bool found) {
    if (!found)
        return REFUSE(request->error, ERR_LOGIN_REQUIRED,
                      _("Your account has been deleted. Log in as someone else."));
    if (request->me.guest && !guests_are_welcome(request))
        return REFUSE(request->error, ERR_CLOSED,
                      _("This club has no guests, since sign-up is closed."));
    if (request->me.banned)
        return auth_refuse_banned(request, &request->me);
    uint64_t before = request->session->password_stamp;
    uint64_t now = password_stamp(&request->me);
    return now == before ||
           REFUSE(request->error, ERR_LOGIN_REQUIRED, "%s",
                  (now | before) & HAS_PASSWORD
                      ? _("Your password has been changed. Log in again.")
                      : _("Another club has been put in this one's place. Log in again."));
}

/* The other player may have ended the sharing from a device of their own. */
static void end_hot_seat_if_stopped(Request *request) {
    Session *session = request->session;
    Duel duel;
    if (!session->hot_seat.duel || !store_duel(request->store, session->hot_seat.duel, &duel) ||
        duel.sharing_changes == session->hot_seat.sharing_changes)
        return;
    GameRecord current;
    if (store_game(request->store, session->game, &current) && current.player_id != session->player)
        session->game = 0;
    session->hot_seat = (HotSeat){0};
}

void auth_reload(Request *request) {
    request->me = (Player){0};
    if (!request->session->player)
        return;
    Player *known = &request->snapshot->player;
    bool found = known->id == request->session->player ||
                 store_player(request->store, request->session->player, known);
    request->me = found ? *known : (Player){0};
    if (failed(request->error))
        return;
    if (may_stay(request, found))
        copy_to_session(request);
    else
        log_out(request);
    end_hot_seat_if_stopped(request);
}

void auth_save_me(Request *request) {
    store_save_player(request->store, &request->me);
    request->snapshot->player = (Player){0};
    copy_to_session(request);
}

void auth_begin_hot_seat(Request *request, const Duel *duel, const Player *opponent) {
    request->session->hot_seat =
        (HotSeat){duel->id, opponent->id, password_stamp(opponent), duel->sharing_changes};
}

static bool may_use_hot_seat(Request *request, const Player *player) {
    const HotSeat *hot_seat = &request->session->hot_seat;
    if (player->banned)
        return auth_refuse_banned(request, player);
    return (player->id == hot_seat->player && password_stamp(player) == hot_seat->password_stamp) ||
           REFUSE_WITH(request->error, ERR_FORBIDDEN, way_out(WAY_HOT_SEAT, hot_seat->duel),
                       _("The password of %s has changed, so they have left this keyboard."),
                       player->name);
}

bool auth_act_as(Request *request, Id player) {
    if (player == request->me.id || !store_player(request->store, player, &request->me))
        return !failed(request->error);
    if (may_use_hot_seat(request, &request->me))
        return true;
    request->session_before.hot_seat =
        (HotSeat){0}; /* so the seat stays closed after the rollback */
    return false;
}

static bool refuse_visitor(Request *request) {
    return REFUSE_WITH(request->error, ERR_LOGIN_REQUIRED, way_out(WAY_LOG_IN, 0),
                       _("Log in first."));
}

bool auth_is_shut_out(Request *request) {
    if (request->session->role != ROLE_VISITOR)
        return false;
    Settings settings = request->settings;
    if (settings.visitors != VISITORS_UNSET)
        return settings.visitors == VISITORS_NONE;
    return !settings.signup_open;
}

bool auth_require_login(Request *request) {
    return request->me.id ? !failed(request->error) : refuse_visitor(request);
}

bool auth_require_account(Request *request) {
    if (request->me.guest)
        return REFUSE_WITH(request->error, ERR_FORBIDDEN, way_out(WAY_KEEP_GAMES, 0),
                           _("That needs an account."));
    return auth_require_login(request);
}

bool auth_require_role(Request *request, Role role) {
    if (request->session->role >= role)
        return !failed(request->error);
    if (role == ROLE_PLAYER)
        return refuse_visitor(request);
    return REFUSE(request->error, ERR_FORBIDDEN, "%s", session_refusal_for(role));
}

/* ---- Moderators, teachers and the owner ---- */

bool staff_require_role(Request *request, Role role) {
    if (request->session->role == ROLE_OWNER || !request->session->player)
        return auth_require_role(request, role);
    action_begin_read(request);
    auth_require_role(request, role);
    return action_end(request);
}

void staff_begin_read(Request *request) {
    action_begin_read(request);
    auth_require_role(request, ROLE_TEACHER);
}

/* Others are refused before they can queue for the lock. */
static void begin_write_as(Request *request, Role role) {
    staff_require_role(request, role);
    action_begin_write(request);
    auth_require_role(request, role);
}

void staff_begin_write(Request *request) {
    begin_write_as(request, ROLE_TEACHER);
}

void moderator_begin_write(Request *request) {
    begin_write_as(request, ROLE_MODERATOR);
}

bool staff_may_change(const Request *request, const Player *player, Error *error) {
    if (role_of(player) < request->session->role || player->id == request->me.id)
        return true;
    if (player->teacher)
        return REFUSE(error, ERR_FORBIDDEN,
                      _("%s is a teacher. Only the club's owner can change their account."),
                      player->name);
    return REFUSE(error, ERR_FORBIDDEN,
                  _("%s is a moderator. Only a teacher can change their account."), player->name);
}

bool staff_find_player(Request *request, const char *name, Player *player) {
    return lookup_named_player(request, name, player) &&
           staff_may_change(request, player, request->error);
}

json_t *staff_add_address(Request *request, json_t *reply) {
    Settings settings = request->settings;
    FOR_EACH_JSON (row, field(reply, "rows")) {
        const char *name = field_text(row, field(row, "login") ? "login" : "player");
        field_set(row, "link",
                  json_text(link_to(request, arena_printf("/?login=1&name=%s", url_encode(name)))));
    }
    field_set(reply, "signup_open", json_boolean(settings.signup_open));
    field_set(reply, "title", json_text(settings.title));
    return field_set(reply, "address", json_text(settings_address(&settings)));
}

bool staff_pupils_would_close_signup(Request *request) {
    Settings settings = request->settings;
    return settings.signup_open && !settings.signup_chosen;
}

bool staff_close_signup_for_pupils(Request *request) {
    if (!staff_pupils_would_close_signup(request))
        return false;
    Settings settings = request->settings;
    settings.signup_open = false;
    action_save_settings(request, &settings);
    return true;
}
