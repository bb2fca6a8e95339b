#include "club/lookup.h"

#include <strings.h>

#include "club/arguments.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

static bool find_by_name(Request *request, const char *name, Player *player) {
    *player = (Player){0};
    if (!argument_text(request->error, name))
        return false;
    if (store_player_logging_in_as(request->store, name, player))
        return true;
    Player meant;
    if (store_player_but_for_accents(request->store, name, &meant))
        return REFUSE(request->error, ERR_NOT_FOUND,
                      _("Nobody here is called \"%s\". Did you mean %s?"), text_excerpt(name),
                      meant.name);
    bool means_computer = strcasecmp(name, "computer") == 0;
    return REFUSE_WITH(request->error, ERR_NOT_FOUND,
                       way_out(means_computer ? WAY_DUEL_COMPUTER : WAY_LIST_PLAYERS, 0),
                       _("Nobody here is called \"%s\"."), text_excerpt(name));
}

bool lookup_player(Request *request, const char *name, Player *player) {
    if (name)
        return find_by_name(request, name, player);
    *player = request->me;
    return seat_require_login(request);
}

bool lookup_named_player(Request *request, const char *name, Player *player) {
    return find_by_name(request, name, player) &&
           (!player->rival_level ||
            REFUSE_WITH(request->error, ERR_FORBIDDEN, way_out(WAY_DUEL_COMPUTER, 0),
                        _("That is the computer, not a player.")));
}

bool lookup_group(Request *request, const char **group) {
    const char *typed = *group;
    if (!typed)
        return true;
    if (!argument_text(request->error, typed))
        return false;
    *group = store_group_name(request->store, typed);
    if (!*group && store_was_a_group(request->store, typed))
        *group = typed;
    return *group || REFUSE(request->error, ERR_NOT_FOUND,
                            _("There is no group \"%s\". Groups come from the class list."),
                            text_excerpt(typed));
}

bool lookup_game(Request *request, Id id, GameRecord *record) {
    return store_game(request->store, id, record) ||
           REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_GAMES, 0),
                       _("There is no game %lld."), (long long)id);
}

bool lookup_game_or_last(Request *request, Id id, GameRecord *record) {
    if (!id && seat_require_login(request))
        id = request->me.last_game ? request->me.last_game
                                   : store_newest_game(request->store, request->me.id);
    if (!id)
        return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_FIRST_GAME, 0),
                           _("You have not played yet."));
    return lookup_game(request, id, record);
}

bool lookup_challenge(Request *request, Id id, Challenge *challenge) {
    return store_challenge(request->store, id, challenge) ||
           REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_CHALLENGES, 0),
                       _("There is no challenge %lld."), (long long)id);
}
