#include "club/upkeep/spool.h"

#include <string.h>

#include "mastermind/base/arena.h"

/* Then come the moves, and the names with a newline after each: the player's, the group's and the
 * former ones. */
typedef struct {
    int64_t line;
    Id id;
    Millis started;
    Millis ended;
    Millis counted_at;
    size_t names_size;
    Board board;
    Digits digits;
    Code secret;
    GameState state;
    GameKind kind;
    uint8_t move_count;
    bool practice;
    bool bot;
    bool banned;
    bool has_group;
    bool has_former_names;
} Heading;

bool spool_write(FILE *spool, const ExportedGame *game, int64_t line) {
    const GameRecord *record = &game->record;
    const Game *played = &record->game;
    const char *names = arena_printf("%s\n%s\n", record->player, game->group ? game->group : "");
    FOR_EACH_JSON (name, game->former_names)
        names = arena_printf("%s%s\n", names, json_string_value(name));
    Heading heading = {.line = line,
                       .id = game->id,
                       .started = record->started,
                       .ended = record->ended,
                       .counted_at = record->counted_at,
                       .names_size = strlen(names),
                       .board = played->board,
                       .digits = played->digits,
                       .secret = played->secret,
                       .state = played->state,
                       .kind = record->kind,
                       .move_count = played->move_count,
                       .practice = record->practice,
                       .bot = record->bot,
                       .banned = game->banned,
                       .has_group = game->group != NULL,
                       .has_former_names = game->former_names != NULL};
    return fwrite(&heading, sizeof heading, 1, spool) == 1 &&
           fwrite(played->moves, sizeof(Move), played->move_count, spool) == played->move_count &&
           fputs(names, spool) != EOF;
}

bool spool_read(FILE *spool, ExportedGame *game, int64_t *line) {
    Heading heading;
    if (fread(&heading, sizeof heading, 1, spool) != 1)
        return false;
    *line = heading.line;
    json_t *former_names = heading.has_former_names ? json_array() : NULL;
    *game = (ExportedGame){.id = heading.id,
                           .banned = heading.banned,
                           .former_names = former_names,
                           .record = {.started = heading.started,
                                      .ended = heading.ended,
                                      .counted_at = heading.counted_at,
                                      .kind = heading.kind,
                                      .practice = heading.practice,
                                      .bot = heading.bot,
                                      .game = {.board = heading.board,
                                               .digits = heading.digits,
                                               .secret = heading.secret,
                                               .state = heading.state,
                                               .move_count = heading.move_count}}};
    char *names = arena_alloc(heading.names_size + 1);
    if (fread(game->record.game.moves, sizeof(Move), heading.move_count, spool) !=
            heading.move_count ||
        fread(names, heading.names_size, 1, spool) != 1)
        return false;
    names[heading.names_size - 1] = '\0';
    game->record.player = strsep(&names, "\n");
    const char *group = strsep(&names, "\n");
    game->group = heading.has_group ? group : NULL;
    while (names)
        json_array_append(former_names, json_string(strsep(&names, "\n")));
    return true;
}
