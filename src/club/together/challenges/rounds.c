#include "club/together/challenges/rounds.h"

#include "club/arguments.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/current.h"
#include "club/play/secrets.h"
#include "club/tables/ranks.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/challenges/daily_summary.h"
#include "mastermind/base/field.h"
#include "mastermind/store/settings.h"

bool round_play(Request *request, const Challenge *challenge, GameRecord *record) {
    RoundsPlayed played = store_challenge_rounds(request->store, challenge->id, request->me.id);
    if (played.open_game)
        return current_resume(request, played.open_game, record);
    if (!challenge_offers_round(request, challenge, played, request->error))
        return false;
    *record = (GameRecord){
        .kind = challenge->daily ? KIND_DAILY : KIND_CHALLENGE,
        .challenge_id = challenge->id,
        .round = (uint8_t)(played.done + 1),
        .game = {.board = challenge->board, .digits = digits_standard(challenge->board.colours)}};
    record->game.secret = challenge->separate
                              ? secret_draw(request, challenge->board, record->game.digits)
                              : store_challenge_secret(request->store, challenge, record->round);
    return current_start(request, record);
}

json_t *round_standings(Request *request, const Challenge *challenge, TableRequest asked) {
    lookup_group(request, &asked.group);
    json_t *reply = field_wrap("challenge", field_set(challenge_to_json(request, challenge), "id",
                                                      json_unless_zero(challenge->id)));
    field_set(reply, "daily_summary", daily_summary_of(request, challenge));
    Store *store = request->store;
    RoundsPlayed played = store_challenge_rounds(store, challenge->id, request->me.id);
    Settings settings = request->settings;
    field_set(reply, "last_game_id", json_unless_zero(played.last_game));

    field_set(reply, "address", json_text(settings_address(&settings)));
    ranks_with_league(request, reply, asked.bots);
    if (asked.group)
        return ranks_with_top_rows(
            request, reply, store_standings_of_group(store, challenge->id, asked.bots, asked.group),
            asked.limit);
    argument_limit(request->error, asked.limit);
    field_set(reply, "rows",
              store_standings(store, challenge->id, asked.bots, asked.limit ? asked.limit : -1));
    return field_set(reply, "me", store_standing(store, challenge->id, asked.bots, request->me.id));
}
