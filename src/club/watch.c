/* Who is playing, and following one of them. */
#include "internal.h"
#include "mastermind/club/news.h"

#define PLAYING_NOW (10 * MINUTE)

json_t *club_who(Club *club, bool bots) {
    begin_read(club);
    return finish(club,
                  wrap("rows", store_now_playing(club->store, club->now - PLAYING_NOW, bots)));
}

static json_t *watch(Club *club, const char *name, Id watched) {
    Player player;
    GameRecord record;
    if (!find_player(club, name, &player))
        return NULL;
    /* The watcher moves on only to a game that the player has turned to, not one that lies open. */
    if (store_game(club->store, player.last_game, &record) && record.game.state == GAME_OPEN)
        return game_reply(club, &record);
    if (!store_game(club->store,
                    watched ? watched : store_open_game(club->store, player.id, OPEN_ANY), &record))
        return REFUSE_NULL(club->error, ERR_NO_GAME,
                           _("%s is not in a game. Type who to see who is."), player.name);
    return game_reply(club, &record);
}

json_t *club_watch(Club *club, const char *name, Id watched) {
    begin_read(club);
    return finish(club, watch(club, name, watched));
}
