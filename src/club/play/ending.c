#include "club/play/ending.h"

#include "club/frame/state.h"
#include "mastermind/store/summaries.h"

void ending_record(Request *request, GameRecord *record, GameState state, Millis moment) {
    game_conclude(&record->game, state);
    record->ended = MAX(moment, record->started + game_time(&record->game));
    store_end_game(request->store, record);
    if (record_is_ranked(record))
        store_summarise_game(request->store, record);
}

void ending_cut_short(Request *request, Id id, Millis moment) {
    GameRecord record;
    /* A damaged game is left for `admin check`: an error here would stop everyone's next move. */
    if (store_game_if_sound(request->store, id, &record))
        ending_record(request, &record, GAME_LOST, moment);
}
