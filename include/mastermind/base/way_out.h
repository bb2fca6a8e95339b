/* What someone can do next, after a refusal or a piece of news. It is data, so that each front end
 * can word it: a shell names a command, and a page offers a button. */
#pragma once

#include "mastermind/base/common.h"

typedef enum {
    WAY_NONE,
    /* Accounts. */
    WAY_LOG_IN,
    WAY_REGISTER,
    WAY_CHECK_SPELLING,
    WAY_ASK_FOR_RESET,
    WAY_LIST_PLAYERS,
    WAY_BOTS_TABLE,
    /* Games. */
    WAY_PLAY,
    WAY_FIRST_GAME,
    WAY_FIRST_WIN,
    WAY_ANOTHER_GAME,
    WAY_SECRET_OR_SEED,
    WAY_RESUME,
    WAY_FINISH_GAME, /* of the game `id` */
    WAY_REPLAY,      /* likewise */
    WAY_LIST_GAMES,
    /* The coach. */
    WAY_PRACTISE,
    WAY_START_REVERSE,
    WAY_UNDO,
    WAY_ANY_STRATEGY,
    /* Puzzles. */
    WAY_NEW_PUZZLE,
    WAY_ANSWER_PUZZLE,
    /* Challenges: `id` is the challenge. */
    WAY_PLAY_DAILY,
    WAY_DAILY_RESULTS,
    WAY_NEW_CHALLENGE,
    WAY_LIST_CHALLENGES,
    WAY_PLAY_CHALLENGE,
    WAY_STANDINGS,
    WAY_FINAL_STANDINGS,
    /* Duels: `id` is the duel. */
    WAY_NEW_DUEL,
    WAY_DUEL_COMPUTER,
    WAY_LIST_DUELS,
    WAY_ANSWER_INVITATION,
    WAY_SET_CODE,
    WAY_PLAY_DUEL,
    WAY_SEAT_GUEST,
    WAY_REMATCH,
    /* For the club's owner. */
    WAY_MARK_BOT,
    WAY_BAN,
    WAY_SET_ZONE,
    WAY_OTHER_FILE,
    WAY_UPGRADE,
    WAY_RESTORE,
    WAY_MAKE_WRITABLE,
    WAY_OPEN_SIGNUP,
    WAY_FORCE,
    WAY_CHECK,
    WAY_CHANGE_LOGIN,
    WAY_CHOOSE_ENCODING,
    WAY_COUNT
} Way;

typedef struct {
    Way way;
    Id id;
} WayOut;

static inline WayOut way_out(Way way, Id id) {
    return (WayOut){way, id};
}
