#include "mastermind/store/school/school.h"

#include "mastermind/base/field.h"
#include "store/values.h"

int64_t store_teacher_count(Store *store) {
    return query_int(store, Q_TEACHER_COUNT, NO_PARAMS);
}

Ids store_members_of_group(Store *store, const char *group) {
    return query_ids(store, Q_MEMBERS_OF_GROUP, PARAMS(TEXT("group_key", values_group_key(group))));
}

json_t *store_live(Store *store, const char *group, Id challenge, Millis now) {
    return query_json(store, Q_LIVE,
                      PARAMS(TEXT("group_key", values_group_key(group)), ID("challenge", challenge),
                             INT("now", now)));
}

json_t *store_gradebook_challenges(Store *store, const char *group, Span span, Millis now) {
    return query_json(store, Q_GRADEBOOK_CHALLENGES,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("from", span.from),
                             INT("to", span.to), INT("now", now)));
}

json_t *store_gradebook(Store *store, const char *group, Span span) {
    return query_json(store, Q_GRADEBOOK,
                      PARAMS(TEXT("group_key", values_group_key(group)), INT("from", span.from),
                             INT("to", span.to), INT("first_day", span.first_day),
                             INT("last_day", span.last_day)));
}

#define MARKED_GAMES                                                                               \
    PARAMS(INT("player", player), INT("from", span.from), INT("to", span.to),                      \
           TEXT("board", board_text(board).text), INT("window", RANKING_WINDOW))

Ids store_gradebook_games_without_figures(Store *store, Id player, Span span, Board board) {
    return query_ids(store, Q_GRADEBOOK_GAMES_WITHOUT_FIGURES, MARKED_GAMES);
}

json_t *store_gradebook_adjusted(Store *store, Id player, Span span, Board board) {
    return field(json_array_get(query_json(store, Q_GRADEBOOK_ADJUSTED, MARKED_GAMES), 0),
                 "adjusted");
}

json_t *store_entry(Store *store, Id challenge, Id player) {
    return json_array_get(
        query_json(store, Q_ENTRY, PARAMS(INT("id", challenge), INT("player", player))), 0);
}
