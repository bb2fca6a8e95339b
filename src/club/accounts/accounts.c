#include "mastermind/club/accounts/accounts.h"

#include "club/accounts/invitation.h"
#include "club/accounts/names.h"
#include "club/accounts/passwords.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

static json_t *player_reply(const Request *request) {
    return field_wrap("player", json_text(request->me.name));
}

static bool may_register(Request *request, const char *name) {
    if (seat_is_shut_out(request) && !request->settings.signup_open)
        return REFUSE(request->error, ERR_CLOSED,
                      _("Sign-up is closed. Ask the club's owner for an account."));
    if (!names_check_free(request, name, 0))
        return false;
    if (!request->settings.signup_open && request->session->role == ROLE_OWNER)
        return REFUSE_WITH(request->error, ERR_CLOSED, way_out(WAY_OPEN_SIGNUP, 0),
                           _("Nobody here has that name, and sign-up is closed."));
    if (!request->settings.signup_open)
        return REFUSE(request->error, ERR_CLOSED,
                      _("Nobody here has that name, and sign-up is closed. Ask the club's owner "
                        "for an account."));
    return true;
}

bool club_may_register(Request *request, const char *name) {
    action_drop_stale_session(request);
    action_begin_read(request);
    if (name_check(name, request->error))
        may_register(request, name);
    return action_end(request);
}

/* An invitation lets its holder in even while sign-up is closed. */
static bool may_join(Request *request, const char *name, const char *invitation) {
    if (!name_check(name, request->error))
        return false;
    return invitation ? invitation_check(request, invitation) && names_check_free(request, name, 0)
                      : may_register(request, name);
}

json_t *club_register(Request *request, NewAccount asked) {
    action_drop_stale_session(request);
    action_begin_read(request);
    may_join(request, asked.name, asked.invitation);
    if (!action_end(request) ||
        !password_check_new(request, asked.password, !request->rules.passwords_optional))
        return NULL;
    Player player = {.name = asked.name,
                     .password_hash = password_to_hash(request, 0, asked.password),
                     .bot = asked.bot};
    action_begin_write(request);
    if (may_join(request, asked.name, asked.invitation)) {
        store_add_player(request->store, &player);
        seat_player(request, &player);
        if (asked.invitation)
            invitation_take(request);
    }
    return action_finish(request, player_reply(request));
}

json_t *club_login(Request *request, const char *name, const char *password) {
    Player player;
    action_drop_stale_session(request);
    if (!password_authenticate(request, name, password, &player))
        return NULL;
    action_begin_read(request);
    seat_player(request, &player);
    return action_finish(request, player_reply(request));
}

json_t *club_login_by_invitation(Request *request, const char *name, const char *password,
                                 const char *invitation) {
    action_drop_stale_session(request);
    action_begin_read(request);
    invitation_check(request, invitation);
    Session before = *request->session;
    if (!action_end(request) || !club_login(request, name, password))
        return NULL;
    action_begin_write(request);
    if (seat_require_login(request) && invitation_check(request, invitation))
        invitation_take(request);
    if (action_end(request))
        return player_reply(request);
    *request->session = before;
    return NULL;
}

json_t *club_whoami(Request *request) {
    action_begin_read(request);
    seat_require_login(request);
    return action_finish(request, player_reply(request));
}

json_t *club_logout(Request *request) {
    json_t *reply = club_whoami(request);
    if (reply)
        seat_player(request, NULL);
    return reply;
}

json_t *club_change_password(Request *request, const char *old_password, const char *new_password) {
    if (!club_whoami(request))
        return NULL;
    Player player = request->me;
    if (!password_verify(request, &player, old_password))
        return REFUSE_NULL_WITH(request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0),
                                _("That is not your password."));
    if (!password_check_new(request, new_password, !request->rules.passwords_optional))
        return NULL;
    const char *hash = password_to_hash(request, player.id, new_password);
    action_begin_write(request);
    if (seat_require_login(request)) {
        request->me.password_hash = hash;
        seat_save_me(request);
    }
    return action_finish(request,
                         field_set(player_reply(request), "has_password", json_boolean(hash)));
}

AccountKind club_account_kind(Request *request, const char *name) {
    Player player;
    if (!name)
        return ACCOUNT_NONE;
    action_drop_stale_session(request);
    action_begin_read(request);
    bool found = store_player_logging_in_as(request->store, name, &player);
    if (found && player.locked)
        store_player_with_login(request->store, name, &player);
    bool must_not_tell = seat_is_shut_out(request) && !request->settings.signup_open;
    action_end(request);
    if (must_not_tell)
        return ACCOUNT_WITH_PASSWORD;
    if (!found)
        return ACCOUNT_NONE;
    if (player.locked)
        return ACCOUNT_LOCKED;
    return player.password_hash ? ACCOUNT_WITH_PASSWORD : ACCOUNT_OPEN;
}
