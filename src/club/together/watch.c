#include "mastermind/club/together/watch.h"

#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/game_reply.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

json_t *club_who(Request *request, bool bots) {
    action_begin_read(request);
    return action_finish(
        request,
        field_wrap("rows", store_now_playing(request->store, request->now - PLAYING_NOW, bots)));
}

static json_t *watch(Request *request, const char *name, Id watched) {
    Player player;
    GameRecord record;
    if (!lookup_player(request, name, &player))
        return NULL;
    /* The watcher moves on only to a game that the player has turned to, not one that lies open. */
    if (store_game(request->store, player.last_game, &record) && record.game.state == GAME_OPEN)
        return game_reply(request, &record);
    if (!store_game(request->store,
                    watched ? watched : store_open_game(request->store, player.id, OPEN_ANY),
                    &record))
        return REFUSE_NULL_WITH(request->error, ERR_NO_GAME, way_out(WAY_LIST_PLAYING, 0),
                                _("%s is not in a game."), player.name);
    return game_reply(request, &record);
}

json_t *club_watch(Request *request, const char *name, Id watched) {
    action_begin_read(request);
    return game_reply_finish(request, watch(request, name, watched));
}
