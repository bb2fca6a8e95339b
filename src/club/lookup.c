/* Finding the players, groups and games that a command names, or refusing it. */
#include "internal.h"

bool find_player(Club *club, const char *name, Player *player) {
    *player = name ? (Player){0} : club->me;
    if (!name)
        return require_login(club);
    return store_player_named(club->store, name, player) ||
           REFUSE(club->error, ERR_NOT_FOUND,
                  _("Nobody here is called \"%s\". Type players to see who is."),
                  text_excerpt(name));
}

bool find_group(Club *club, const char **group) {
    const char *typed = *group;
    if (!typed)
        return true;
    *group = store_group_name(club->store, typed);
    return *group ||
           REFUSE(club->error, ERR_NOT_FOUND,
                  _("There is no group \"%s\". Groups come from the roster."), text_excerpt(typed));
}

bool find_game(Club *club, Id id, GameRecord *record) {
    return store_game(club->store, id, record) ||
           REFUSE(club->error, ERR_NOT_FOUND,
                  _("There is no game %lld. Type history or scores to see game numbers."),
                  (long long)id);
}

bool find_game_or_last(Club *club, Id id, GameRecord *record) {
    if (!id && require_login(club))
        id = club->me.last_game ? club->me.last_game : store_newest_game(club->store, club->me.id);
    if (!id)
        return REFUSE(club->error, ERR_NO_GAME, _("You have not played yet. Type play to start."));
    return find_game(club, id, record);
}
