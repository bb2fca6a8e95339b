/* Guests. A guest is a row of the players with a flag, so games, replays and reviews need no second
 * path. They have no password, are in no table, and are deleted when they have been away for long.
 * Their name is made from their number, and the nickname that they choose is shown only in a
 * challenge or a race. */
#include "club/internal.h"

enum { GUESTS_MAX = 200000, DELETED_AT_ONCE = 20, NICKNAME_LENGTH_MAX = 20 };

/* Enough for a school at one address, and then 48 a day. */
static const Allowance NEW_GUESTS = {"guest", 200, 30 * MINUTE};

bool guests_are_welcome(const Request *request) {
    return request->settings.signup_open;
}

void guest_note_use(Request *request) {
    if (!request->me.guest || llabs(request->now - request->me.last_used) < HOUR)
        return;
    request->me.last_used = request->now;
    auth_save_me(request);
}

void guests_delete_idle(Request *request) {
    Ids idle = store_idle_guests(request->store, request->now, DELETED_AT_ONCE);
    for (size_t i = 0; i < idle.count; i++)
        store_delete_guest(request->store, idle.items[i]);
}

void guest_become_account(Request *request, const Player *account) {
    Player *me = &request->me;
    me->name = account->name;
    me->password_hash = account->password_hash;
    me->bot = account->bot;
    me->guest = false;
    me->locked = false;
    me->nickname = NULL;
    me->last_used = 0;
    auth_save_me(request);
    store_summarise_player(request->store, me->id);
}

/* An open round would become practice, in which the computer would help with a shared secret. */
void guest_join_account(Request *request, Id account) {
    Ids open = store_open_counted_games(request->store, request->me.id);
    for (size_t i = 0; i < open.count; i++) {
        GameRecord record;
        if (!store_game(request->store, open.items[i], &record) || record_is_ranked(&record))
            continue;
        ending_record(request, &record, GAME_RESIGNED, request->now);
        if (record.challenge_id)
            race_moved(request, record.challenge_id);
    }
    store_move_guest_games(request->store, request->me.id, account);
    store_delete_guest(request->store, request->me.id);
}

static bool check_nickname(Request *request, const char *nickname) {
    if (!name_check(nickname, request->error))
        return false;
    return text_length(nickname) <= NICKNAME_LENGTH_MAX ||
           REFUSE(request->error, ERR_BAD_NAME, _("A nickname has at most %d characters."),
                  NICKNAME_LENGTH_MAX);
}

void guest_take_nickname(Request *request, const char *nickname) {
    if (!check_nickname(request, nickname))
        return;
    request->me.nickname = nickname;
    auth_save_me(request);
}

static bool may_add_guest(Request *request) {
    if (!guests_are_welcome(request))
        return REFUSE(request->error, ERR_CLOSED,
                      _("This club has no guests, since sign-up is closed."));
    Millis wait = store_allowance_wait(request->store, NEW_GUESTS, request->source, request->now);
    if (!wait && !store_has_guests(request->store, GUESTS_MAX))
        return !failed(request->error);
    request->error->retry_after = wait;
    return REFUSE_WITH(request->error, ERR_THROTTLED, way_out(WAY_KEEP_GAMES, 0),
                       _("There have been too many new guests. Try again later."));
}

/* No player's name can have brackets. */
static void add_guest(Request *request) {
    store_use_allowance(request->store, NEW_GUESTS, request->source, request->now);
    Player guest = {.name = "Guest ()", .locked = true};
    store_add_player(request->store, &guest);
    guest.name = arena_printf("Guest (%lld)", (long long)guest.id);
    guest.guest = true;
    guest.last_used = request->now;
    store_save_player(request->store, &guest);
    if (store_player(request->store, guest.id, &guest))
        auth_set_player(request, &guest);
}

json_t *club_guest(Request *request, const char *nickname) {
    action_drop_stale_session(request);
    action_begin_write(request);
    if (!request->me.guest && may_add_guest(request))
        add_guest(request);
    if (nickname && request->me.guest)
        guest_take_nickname(request, nickname);
    return action_finish(request, account_reply(request));
}
