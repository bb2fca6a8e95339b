#include "web/exchange/places.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/phrases/format.h"
#include "web/exchange/url.h"

const char *place_of(const char *kind, Id id) {
    return arena_printf("/%s/%lld", kind, (long long)id);
}

const char *place_of_player(const char *name) {
    return arena_printf("/player/%s", url_encode(name));
}

const char *place_of_pupil(const char *name) {
    return arena_printf("/teacher/pupil/%s", url_encode(name));
}

const char *place_of_watching(const char *name) {
    return arena_printf("/watch/%s", url_encode(name));
}

const char *place_of_scores(const char *board) {
    return url_of_path(arena_printf("/scores/%s", format_board(board)));
}

const char *place_of_play(const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id"))
        return place_of("duel", field_int(game, "duel_id"));
    if (field(game, "challenge_id"))
        return place_of_challenge(field(reply, "challenge"));
    const char *url = arena_printf("/play?game=%lld", (long long)field_int(game, "id"));
    const json_t *resigned = field(reply, "resigned_game_id");
    return resigned ? url_with(url, "resigned", json_line(resigned)) : url;
}

const char *place_of_challenge(const json_t *challenge) {
    if (field_bool(challenge, "is_daily"))
        return url_with("/daily", "date", field_text(challenge, "title"));
    return place_of("challenge", field_int(challenge, "id"));
}
