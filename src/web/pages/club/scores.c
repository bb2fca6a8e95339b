#include "web/pages/club/scores.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/progress.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/exchange/places.h"
#include "web/html/grid.h"
#include "web/html/widgets.h"

enum { TOP_ROWS = 5, USUAL_ROWS = 20, MOST_BOARDS = 12 };

Html page_top_scores(Visit *visit, Board board) {
    BoardText name = board_text(board);
    Call call = command_call(&visit->caller, COMMAND_SCORES);
    call_add_arg(&call, name.text);
    call.option[OPT_LIMIT] = arena_printf("%d", TOP_ROWS);
    const json_t *reply = visit_run(visit, &call);
    Html table = json_array_size(field(reply, "rows"))
                     ? grid_table(visit, &TABLE_SCORES, reply, NULL)
                     : widget_note(_(TABLE_SCORES.empty.text));
    Html more = HTML("<p class='more'>{}</p>",
                     widget_link(place_of_scores(name.text), _("All tables"), ""));
    return widget_card("top", text_listing(_("High scores"), " · ", format_board(name.text)),
                       HTML("{}{}", table, more));
}

static Html board_tabs(Visit *visit, const char *chosen) {
    Call call = grid_call(visit, COMMAND_BOARDS, NULL, 0);
    const json_t *rows = field(visit_run(visit, &call), "rows");
    Html tabs = {0};
    bool listed = false;
    FOR_EACH_JSON (row, rows) {
        const char *board = field_text(row, "board");
        bool is_chosen = strcmp(board, chosen) == 0;
        listed |= is_chosen;
        if (is_chosen || row_index < MOST_BOARDS || field(row, "name"))
            html_add(&tabs, widget_tab(url_with(place_of_scores(board), "bots",
                                                form_value(visit->query, "bots")),
                                       format_board(board), is_chosen));
    }
    if (!listed)
        html_add(&tabs, widget_tab(place_of_scores(chosen), format_board(chosen), true));
    return HTML("<nav class='tabs' aria-label='{}'>{}</nav>", _("Boards"), tabs);
}

static Html filters(Visit *visit, const json_t *reply) {
    Html tabs = {0};
    for (int period = PERIOD_COUNT - 1; period >= 0; period--) {
        const char *name = PERIOD_NAMES[period];
        html_add(&tabs,
                 widget_tab(visit_url_with(visit, "period", period == PERIOD_ALL ? NULL : name),
                            phrase_period(field_wrap("period", json_string(name))),
                            field_is(reply, "period", name)));
    }
    bool bots = field_bool(reply, "bots");
    html_add(&tabs, widget_tab(visit_url_with(visit, "bots", bots ? NULL : "1"), _("bots"), bots));
    return HTML("<nav class='tabs small' aria-label='{}'>{}</nav>{}", _("Period"), tabs,
                grid_group_filter(visit));
}

Html page_scores(Visit *visit) {
    visit_follow(visit, "club", 0);
    const char *board = *visit->subject ? visit->subject : NULL;
    int64_t limit = grid_limit(visit, USUAL_ROWS);
    Call of_scores = grid_call(visit, COMMAND_SCORES, board, limit);
    Call of_ranking = grid_call(visit, COMMAND_RANKING, board, limit);
    Call of_strength = grid_call(visit, COMMAND_STRENGTH, board, limit);
    const json_t *scores = visit_run(visit, &of_scores);
    const json_t *strength = visit_run(visit, &of_strength);
    const json_t *ranking = visit_run(visit, &of_ranking);
    if (visit->error.code == ERR_BAD_BOARD)
        visit->error.code = ERR_NOT_FOUND;
    if (!ranking)
        return NO_HTML;
    visit->title = text_listing(_("Scores"), " · ", format_board(field_text(scores, "board")));
    Html best = HTML("{}{}", grid_table(visit, &TABLE_SCORES, scores, NULL),
                     grid_more(visit, scores, limit));
    Html steady = HTML("{}{}{}", grid_table(visit, &TABLE_RANKING, ranking, NULL),
                       widget_note(phrase_ranking_note(ranking)), grid_more(visit, ranking, limit));
    Html skilled =
        HTML("{}{}{}", grid_table(visit, &TABLE_STRENGTH, strength, NULL),
             widget_note(phrase_strength_note(strength)), grid_more(visit, strength, limit));
    return HTML("<h1>{}</h1>{}{}<div class='pair'>{}{}{}</div>", _("Scores"),
                board_tabs(visit, field_text(scores, "board")), filters(visit, scores),
                widget_card("strength", _("Strength"), skilled),
                widget_card("best", _("High scores"), best),
                HTML("<section class='card'><details><summary>{}</summary><div id='ranking' "
                     "data-region>{}</div></details></section>",
                     _("Ranking"), steady));
}
