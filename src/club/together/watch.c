
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/game_reply.h"
#include "mastermind/base/text/i18n.h"

/* The watcher moves on only to a game that the player has turned to, not one that lies open. */
static bool find_watched(Request *request, const char *name, Id watched, GameRecord *record) {
    Player player;
    if (!lookup_player(request, name, &player))
        return false;
    if (store_game(request->store, player.last_game, record) && record->game.state == GAME_OPEN)
        return true;
    Id id = watched ? watched : store_open_game(request->store, player.id, OPEN_ANY);
    return store_game(request->store, id, record) ||
           REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_LIST_PLAYERS, 0),
                       _("%s is not in a game."), player.name);
}

json_t *club_watch(Request *request, const char *name, Id watched) {
    GameRecord record;
    action_begin_read(request);
    return game_reply_finish(request,
                             find_watched(request, name, watched, &record) ? &record : NULL);
}
