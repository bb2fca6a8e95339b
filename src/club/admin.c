/* The owner's powers over accounts and settings. */
#include "mastermind/club/admin.h"

#include "mastermind/store/summaries.h"
#include "mastermind/store/upkeep.h"
#include "together.h"

enum { IDLE_MINUTES_MAX = 7 * 24 * 60 };

static json_t *player_reply(const Player *player) {
    return wrap("player", json_text(player->name));
}

json_t *club_reset(Club *club, const char *name) {
    if (!require_owner(club))
        return NULL;
    const char *password = make_up_password(club);
    const char *hash = hash_password(club, 0, password);
    Player player;
    begin_write(club);
    if (find_player(club, name, &player)) {
        player.password_hash = hash;
        player.locked = false;
        store_save_player(club->store, &player);
        store_clear_login_failures(club->store, player.id, NULL);
    }
    return finish(club, with_field(player_reply(&player), "password", json_text(password)));
}

json_t *club_rename(Club *club, const char *name, const char *new_name) {
    if (!require_owner(club))
        return NULL;
    Player player;
    begin_write(club);
    if (find_player(club, name, &player) && name_check(new_name, club->error) &&
        check_name_is_free(club, new_name, player.id)) {
        store_add_former_name(club->store, player.id, player.name);
        player.name = new_name;
        store_save_player(club->store, &player);
    }
    return finish(club, player_reply(&player));
}

/* Bots and banned players stand in tables of their own, so their places move with them. */
static json_t *move_to_league(Club *club, const Player *player) {
    store_save_player(club->store, player);
    store_summarise_player(club->store, player->id);
    return with_field(with_field(player_reply(player), "banned", json_boolean(player->banned)),
                      "bot", json_boolean(player->bot));
}

json_t *club_ban(Club *club, const char *name, bool banned) {
    if (!require_owner(club))
        return NULL;
    Player player;
    begin_write(club);
    bool found = find_player(club, name, &player);
    player.banned = banned;
    if (banned)
        drop_invitations(club, player.id);
    return finish(club, found ? move_to_league(club, &player) : NULL);
}

json_t *club_mark_bot(Club *club, const char *name, bool bot) {
    if (!require_owner(club))
        return NULL;
    Player player;
    begin_write(club);
    bool found = find_player(club, name, &player);
    player.bot = bot;
    return finish(club, found ? move_to_league(club, &player) : NULL);
}

json_t *club_delete(Club *club, const char *name) {
    if (!require_owner(club))
        return NULL;
    Player player;
    begin_write(club);
    find_player(club, name, &player);
    Ids duels = store_duels_under_way(club->store, player.id);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(club->store, duels.items[i], &duel))
            call_off_duel(club, &duel, DUEL_LAPSED);
    }
    store_delete_player(club->store, player.id);
    if (player.id == club->me.id)
        seat_player(club, NULL);
    return finish(club, player_reply(&player));
}

/* Every day, week and month now starts at another moment. */
static bool set_zone(Club *club, Settings *settings, const char *zone) {
    if (!zone_exists(zone))
        return REFUSE(
            club->error, ERR_USAGE,
            _("\"%s\" is not a time zone. Give one such as Europe/Madrid, with its capitals."),
            text_excerpt(zone));
    settings->zone = zone;
    store_save_settings(club->store, settings);
    reschedule_dailies(club);
    summarise_players(club, store_players_of_games_after(club->store, 0), 0);
    return true;
}

static const char *const SIGNUP_STATES[] = {"closed", "open"};

static bool set(Club *club, Settings *settings, const char *name, const char *value) {
    enum { SIGNUP, IDLE, ZONE, TITLE };
    static const char *const KEYS[] = {
        [SIGNUP] = "signup", [IDLE] = "idle", [ZONE] = "zone", [TITLE] = "title"};
    size_t key = 0;
    size_t state = 0;
    if (!read_keyword(club->error, name, KEYS, COUNT(KEYS), &key))
        return false;
    switch (key) {
    case SIGNUP:
        read_keyword(club->error, value, SIGNUP_STATES, COUNT(SIGNUP_STATES), &state);
        settings->signup_open = state;
        return !failed(club->error);
    case IDLE:
        return text_to_number(value, 0, IDLE_MINUTES_MAX, &settings->idle_minutes) ||
               REFUSE(club->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                      KEYS[IDLE], 0, IDLE_MINUTES_MAX);
    case ZONE: return set_zone(club, settings, value);
    default:
        settings->title = *value ? value : NULL;
        return !settings->title || read_title(club->error, &settings->title);
    }
}

json_t *club_set(Club *club, const char *key, const char *value) {
    if (!require_owner(club))
        return NULL;
    (key ? begin_write : begin_read)(club);
    Settings settings = store_settings(club->store);
    if (key && set(club, &settings, key, value))
        store_save_settings(club->store, &settings);
    return finish(club, json_pack("{s:{s:s, s:I, s:s, s:s?}}", "settings", "signup",
                                  SIGNUP_STATES[settings.signup_open], "idle",
                                  (json_int_t)settings.idle_minutes, "zone", settings.zone, "title",
                                  settings.title));
}

json_t *club_report(Club *club, const char *group, Id challenge_id, bool bots) {
    if (!require_owner(club))
        return NULL;
    Challenge challenge = {0};
    begin_read(club);
    if (challenge_id)
        find_challenge(club, challenge_id, &challenge);
    find_group(club, &group);
    json_t *rows = store_report(club->store, group ? group : challenge.group, challenge_id, bots);
    return finish(club,
                  with_field(wrap("rows", rows), "challenge_id", json_unless_zero(challenge_id)));
}
