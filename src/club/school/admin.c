/* The powers of moderators, teachers and the owner over accounts. */
#include "club/internal.h"

typedef struct {
    Player *items;
    size_t count;
} Players;

/* One slip of the finger would leave the club with no teacher. */
static bool require_other_account(Request *request, const Player *player) {
    bool is_own =
        player->id == request->me.id && (player->teacher || request->session->role != ROLE_OWNER);
    return !is_own || REFUSE(request->error, ERR_FORBIDDEN, _("That is your own account."));
}

static json_t *player_reply(const Player *player) {
    return field_wrap("player", json_text(player->name));
}

static Players find_players(Request *request, Whom *whom) {
    if (!whom->name == !whom->group) {
        error_set(request->error, ERR_USAGE, _("Give a name or --group, one of the two."));
        return (Players){0};
    }
    Ids ids = lookup_group(request, &whom->group) && whom->group
                  ? store_members_of_group(request->store, whom->group)
                  : (Ids){0};
    Players players = {arena_alloc((ids.count + 1) * sizeof(Player)), ids.count};
    for (size_t i = 0; i < ids.count; i++)
        store_player(request->store, ids.items[i], &players.items[i]);
    if (whom->name && staff_find_player(request, whom->name, players.items))
        players.count = 1;
    return players;
}

static void log_about(Request *request, const char *action, Whom whom, Players players) {
    if (whom.group)
        staff_log(request, action, whom.group, json_line(json_integer((int64_t)players.count)));
    else if (players.count)
        staff_log_about(request, action, players.items, NULL);
}

/* `passwords` may be NULL. */
static json_t *reply_about(Request *request, Whom whom, Players players,
                           const char *const passwords[]) {
    json_t *rows = json_array();
    for (size_t i = 0; i < players.count; i++)
        json_array_append(rows,
                          json_pack("{s:s, s:s?, s:s?, s:s?}", "player", players.items[i].name,
                                    "password", passwords ? passwords[i] : NULL, "group",
                                    players.items[i].group, "login", players.items[i].login));
    json_t *reply = json_pack("{s:s?, s:I, s:b, s:o}", "group", whom.group, "count",
                              (json_int_t)players.count, "dry_run", whom.dry_run, "rows", rows);
    return staff_add_address(request, reply);
}

json_t *club_reset(Request *request, Whom whom) {
    staff_begin_read(request);
    Players players = find_players(request, &whom);
    json_t *preview = action_finish(request, reply_about(request, whom, players, NULL));
    if (!preview || whom.dry_run)
        return preview;
    const char **passwords = arena_alloc(players.count * sizeof *passwords);
    const char **hashes = arena_alloc(players.count * sizeof *hashes);
    for (size_t i = 0; i < players.count && long_work_goes_on(request, i, players.count); i++) {
        passwords[i] = password_make_up(request);
        hashes[i] = password_to_hash(request, 0, passwords[i]);
    }

    staff_begin_write(request);
    log_about(request, "reset", whom, players);
    for (size_t i = 0; i < players.count; i++) {
        Player *player = &players.items[i];
        if (!store_player(request->store, player->id, player) ||
            !staff_may_change(request, player, request->error))
            continue;
        player->password_hash = hashes[i];
        player->locked = false;
        store_save_player(request->store, player);
        store_clear_login_failures(request->store, player->id, NULL);
        if (player->id == request->me.id) /* who must stay logged in to read the new one */
            auth_set_player(request, player);
    }
    return action_finish(request, reply_about(request, whom, players, passwords));
}

void staff_delete_player(Request *request, Id player) {
    Ids duels = store_duels_under_way(request->store, player);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(request->store, duels.items[i], &duel))
            duel_call_off(request, &duel, DUEL_LAPSED);
    }
    store_remove_titles(request->store, player, NULL);
    store_delete_player(request->store, player);
    if (player == request->me.id)
        auth_set_player(request, NULL);
}

json_t *club_delete(Request *request, Whom whom) {
    if (whom.dry_run)
        staff_begin_read(request);
    else
        staff_begin_write(request);
    Players players = find_players(request, &whom);
    if (!whom.dry_run)
        log_about(request, "delete", whom, players);
    for (size_t i = 0; i < players.count; i++)
        if (require_other_account(request, &players.items[i]) && !whom.dry_run)
            staff_delete_player(request, players.items[i].id);
    json_t *reply = reply_about(request, whom, players, NULL);
    Millis backed_up = request->settings.backed_up;
    return action_finish(request,
                         field_set(reply, "backed_up", backed_up ? json_moment(backed_up) : NULL));
}

json_t *club_rename(Request *request, const char *name, const char *new_name) {
    Player player;
    moderator_begin_write(request);
    if (staff_find_player(request, name, &player) && name_check(new_name, request->error) &&
        names_check_free(request, new_name, player.id)) {
        store_add_former_name(request->store, player.id, player.name);
        staff_log_about(request, "rename", &player, new_name);
        player.name = new_name;
        store_save_player(request->store, &player);
    }
    return action_finish(request, player_reply(&player));
}

json_t *club_set_login(Request *request, const char *name, const char *login) {
    Player player;
    staff_begin_write(request);
    if (staff_find_player(request, name, &player) && names_check_login(request, login, player.id)) {
        staff_log_about(request, "login", &player, login);
        player.login = login;
        store_save_player(request->store, &player);
    }
    return action_finish(request,
                         field_set(player_reply(&player), "login", json_text(player.login)));
}

json_t *club_move(Request *request, const char *name, const char *group) {
    Player player;
    staff_begin_write(request);
    if (staff_find_player(request, name, &player) &&
        (!group || argument_group(request->error, group))) {
        player.group = group && !text_is_blank(group)
                           ? store_group_as_first_written(request->store, text_squeeze(group))
                           : NULL;
        store_save_player(request->store, &player);
        store_note_membership(request->store, player.id, request->now);
        staff_log_about(request, "group", &player, player.group);
    }
    return action_finish(request,
                         field_set(player_reply(&player), "group", json_text(player.group)));
}

/* Bots and banned players stand in tables of their own, so their places move with them. */
static json_t *move_to_league(Request *request, const Player *player) {
    store_save_player(request->store, player);
    store_summarise_player(request->store, player->id);
    json_t *reply = field_set(player_reply(player), "banned", json_boolean(player->banned));
    return field_set(reply, "bot", json_boolean(player->bot));
}

json_t *club_ban(Request *request, const char *name, bool banned) {
    Player player;
    moderator_begin_write(request);
    if (!staff_find_player(request, name, &player) || !require_other_account(request, &player))
        return action_finish(request, NULL);
    player.banned = banned;
    if (banned)
        duel_drop_invitations(request, player.id, 0);
    staff_log_about(request, banned ? "ban" : "unban", &player, NULL);
    return action_finish(request, move_to_league(request, &player));
}

json_t *club_mark_bot(Request *request, const char *name, bool bot) {
    Player player;
    staff_begin_write(request);
    if (!staff_find_player(request, name, &player))
        return action_finish(request, NULL);
    player.bot = bot;
    staff_log_about(request, "bot", &player, bot ? NULL : "off");
    return action_finish(request, move_to_league(request, &player));
}
