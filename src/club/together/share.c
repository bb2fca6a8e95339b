#include "mastermind/club/together/share.h"

#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/store/settings.h"

typedef struct {
    const char *exact;
    const char *misplaced;
    const char *nothing;
} Squares;

static const Squares SQUARES[THEME_COUNT] = {
    [THEME_DARK] = {"🟩", "🟨", "⬛"},
    [THEME_LIGHT] = {"🟩", "🟨", "⬜"},
    [THEME_COLOURBLIND] = {"🟦", "🟠", "⬛"},
    [THEME_PLAIN] = {"x", "y", "-"},
};

/* The marks are sorted even on a positional board, where their places would be a hint. */
static const char *row_for(const Move *move, Squares squares) {
    Clue clue = move->clue;
    return arena_printf(
        "%s%s%s", text_repeat(squares.exact, clue.exact),
        text_repeat(squares.misplaced, clue.misplaced),
        text_repeat(squares.nothing, (size_t)(move->guess.length - clue.exact - clue.misplaced)));
}

/* Each club has secrets of its own for its dailies and challenges, so their grids name it. */
static const char *name_of_club(Request *request, const GameRecord *record) {
    if (record->kind == KIND_SOLO || record->kind == KIND_DUEL)
        return NULL;
    Settings settings = request->settings;
    return settings.title ? settings.title : arena_printf("club %s", settings.tag);
}

static json_t *share(Request *request, Id id) {
    GameRecord record;
    const Game *game = &record.game;
    if (!seat_require_login(request) || !lookup_game_or_last(request, id, &record))
        return NULL;
    if (record.player_id != request->me.id)
        return REFUSE_NULL(request->error, ERR_FORBIDDEN,
                           _("Game %lld belongs to %s. You can replay it."), (long long)record.id,
                           record.player);
    Challenge challenge;
    const char *title = store_challenge(request->store, record.challenge_id, &challenge)
                            ? challenge.title
                            : arena_copy(board_label(game->board).text);
    const char *result = game->state == GAME_OPEN ? "?" : "X";
    if (game->state == GAME_WON)
        result = arena_printf("%d", game->move_count);
    const char *text = arena_printf("Mastermind %s %s/%d", title, result, game->board.tries);
    const char *club = name_of_club(request, &record);
    if (club)
        text = text_listing(text, " · ", club);
    for (size_t i = 0; i < game->move_count; i++)
        text = text_listing(text, "\n", row_for(&game->moves[i], SQUARES[request->session->theme]));
    return field_wrap("text", json_text(text));
}

json_t *club_share(Request *request, Id game) {
    action_begin_read(request);
    return action_finish(request, share(request, game));
}
