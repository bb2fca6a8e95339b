#include "mastermind/club/accounts.h"

#include "internal.h"

static json_t *player_reply(const Club *club) {
    return wrap("player", json_text(club->me.name));
}

bool check_name_is_free(Club *club, const char *name, Id player) {
    Player holder = {0};
    bool held = store_player_named(club->store, name, &holder);
    if (held && holder.id != player)
        return REFUSE(club->error, ERR_NAME_TAKEN,
                      _("The name %s is taken. Log in if it is yours, or choose another."),
                      holder.name);
    if (held || !store_player_looking_like(club->store, name, player, &holder))
        return true;
    int32_t letter = name_lookalike_letter(name);
    return REFUSE(club->error, ERR_NAME_TAKEN,
                  _("%s looks the same as the player %s: they differ only by a letter of another "
                    "alphabet (U+%04X). Choose another name."),
                  name, holder.name,
                  (unsigned)(letter ? letter : name_lookalike_letter(holder.name)));
}

static bool may_register(Club *club, const char *name) {
    if (!check_name_is_free(club, name, 0))
        return false;
    if (!store_settings(club->store).signup_open)
        return REFUSE(club->error, ERR_CLOSED,
                      _("Nobody here is called \"%s\", and sign-up is closed. Ask the club's owner "
                        "for an account."),
                      name);
    return true;
}

bool club_may_register(Club *club, const char *name) {
    drop_stale_session(club);
    begin_read(club);
    if (name_check(name, club->error))
        may_register(club, name);
    return finish(club, json_true()) != NULL;
}

json_t *club_register(Club *club, const char *name, const char *password, bool bot) {
    if (!club_may_register(club, name) || !check_new_password(club, password, club->setup.hosted))
        return NULL;
    Player player = {.name = name, .password_hash = hash_password(club, 0, password), .bot = bot};
    begin_write(club);
    if (may_register(club, name)) {
        store_add_player(club->store, &player);
        seat_player(club, &player);
    }
    return finish(club, player_reply(club));
}

bool authenticate(Club *club, const char *name, const char *password, Player *player) {
    begin_read(club);
    bool found = store_player_named(club->store, name, player);
    finish(club, NULL);
    if (!found)
        return REFUSE(club->error, ERR_BAD_LOGIN,
                      _("Nobody here is called \"%s\". Check the spelling, or register."),
                      text_excerpt(name));
    if (!verify_password(club, player, password))
        return false;
    if (player->locked ||
        (club->setup.hosted && !(player->password_hash && is_long_enough_for_hosting(password))))
        return REFUSE(club->error, ERR_BAD_LOGIN,
                      _("%s needs a new password. Ask the club's owner to reset it."),
                      player->name);
    if (player->banned)
        return REFUSE(club->error, ERR_FORBIDDEN, _("%s is banned from this club. Ask its owner."),
                      player->name);
    return !failed(club->error);
}

json_t *club_login(Club *club, const char *name, const char *password) {
    Player player;
    drop_stale_session(club);
    if (!authenticate(club, name, password, &player))
        return NULL;
    begin_read(club);
    seat_player(club, &player);
    return finish(club, player_reply(club));
}

json_t *club_whoami(Club *club) {
    begin_read(club);
    require_login(club);
    return finish(club, player_reply(club));
}

json_t *club_logout(Club *club) {
    json_t *reply = club_whoami(club);
    if (reply)
        seat_player(club, NULL);
    return reply;
}

json_t *club_change_password(Club *club, const char *old_password, const char *new_password) {
    if (!club_whoami(club))
        return NULL;
    Player player = club->me;
    if (!verify_password(club, &player, old_password) ||
        !check_new_password(club, new_password, club->setup.hosted))
        return NULL;
    const char *hash = hash_password(club, player.id, new_password);
    begin_write(club);
    if (require_login(club)) {
        club->me.password_hash = hash;
        save_me(club);
    }
    return finish(club, with_field(player_reply(club), "has_password", json_boolean(hash)));
}

const char *club_registered_name(Club *club, const char *name) {
    Player player;
    begin_read(club);
    find_player(club, name, &player);
    return finish(club, json_true()) ? player.name : NULL;
}

AccountKind club_account_kind(Club *club, const char *name) {
    Player player;
    drop_stale_session(club);
    begin_read(club);
    bool found = store_player_named(club->store, name, &player);
    finish(club, NULL);
    if (!found)
        return ACCOUNT_NONE;
    if (player.locked)
        return ACCOUNT_LOCKED;
    return player.password_hash ? ACCOUNT_WITH_PASSWORD : ACCOUNT_OPEN;
}

void club_remember_name(Club *club) {
    if (club->setup.hosted)
        return;
    begin_write_unless_busy(club);
    Settings settings = store_settings(club->store);
    settings.last_player = club->me.id;
    store_save_settings(club->store, &settings);
    finish(club, NULL);
}

json_t *club_player_names(Club *club, const char *prefix) {
    begin_read(club);
    return finish(club, store_player_names(club->store, prefix));
}

json_t *club_line_history(Club *club) {
    begin_read(club);
    return finish(club, store_line_history(club->store, club->me.id));
}

void club_save_line_history(Club *club, Id player, const json_t *lines) {
    begin_write(club);
    store_save_line_history(club->store, player, lines);
    finish(club, NULL);
}
