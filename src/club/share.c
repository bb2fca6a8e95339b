/* A game as a grid to paste in a chat: its clues, and nothing that helps to guess. */
#include "mastermind/club/news.h"
#include "together.h"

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

static json_t *share(Club *club, Id id) {
    GameRecord record;
    const Game *game = &record.game;
    if (!require_login(club) || !find_game_or_last(club, id, &record))
        return NULL;
    if (record.player_id != club->me.id)
        return REFUSE_NULL(club->error, ERR_FORBIDDEN,
                           _("Game %lld belongs to %s. You can replay it."), (long long)record.id,
                           record.player);
    Challenge challenge;
    const char *title = store_challenge(club->store, record.challenge_id, &challenge)
                            ? challenge.title
                            : arena_copy(board_label(game->board).text);
    const char *result = game->state == GAME_OPEN ? "?" : "X";
    if (game->state == GAME_WON)
        result = arena_printf("%d", game->move_count);
    const char *text = arena_printf("Mastermind %s %s/%d", title, result, game->board.tries);
    for (size_t i = 0; i < game->move_count; i++)
        text = list_with(text, "\n", row_for(&game->moves[i], SQUARES[club->session.theme]));
    return wrap("text", json_text(text));
}

json_t *club_share(Club *club, Id game) {
    begin_read(club);
    return finish(club, share(club, game));
}
