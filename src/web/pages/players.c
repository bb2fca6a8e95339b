/* The leaderboards, the club's players, and one player's page. */
#include <string.h>

#include "web/pages/pages.h"

/* ---- Leaderboards ---- */

enum { TOP_ROWS = 5, USUAL_ROWS = 20, MOST_BOARDS = 12 };

Html page_top_scores(WebRequest *request, Board board) {
    BoardText name = board_text(board);
    Call call = command_call(&request->caller, COMMAND_SCORES);
    call_add_arg(&call, name.text);
    call.option[OPT_LIMIT] = arena_printf("%d", TOP_ROWS);
    const json_t *reply = request_run(request, &call);
    Html table = json_array_size(field(reply, "rows"))
                     ? grid_table(request, &TABLE_SCORES, reply, NULL)
                     : widget_note(_(TABLE_SCORES.empty.text));
    Html more =
        HTML("<p class='more'>{}</p>",
             widget_link(url_with(place_of_scores(name.text), "best", "1"), _("All tables"), ""));
    return widget_card("top", text_listing(_("High scores"), " · ", format_board(name.text)),
                       HTML("{}{}", table, more));
}

static Html board_tabs(WebRequest *request, const char *chosen) {
    Call call = grid_call(request, COMMAND_BOARDS, NULL, 0);
    const json_t *rows = field(request_run(request, &call), "rows");
    Html tabs = {0};
    bool listed = false;
    FOR_EACH_JSON (row, rows) {
        const char *board = field_text(row, "board");
        bool is_chosen = strcmp(board, chosen) == 0;
        listed |= is_chosen;
        if (is_chosen || row_index < MOST_BOARDS || field(row, "name"))
            html_add(&tabs, widget_tab(url_with(url_with(place_of_scores(board), "bots",
                                                         form_value(request->query, "bots")),
                                                "best", form_value(request->query, "best")),
                                       format_board(board), is_chosen));
    }
    if (!listed)
        html_add(&tabs, widget_tab(place_of_scores(chosen), format_board(chosen), true));
    return HTML("<nav class='tabs' aria-label='{}'>{}</nav>", _("Boards"), tabs);
}

static Html filters(WebRequest *request, const json_t *reply) {
    Html tabs = {0};
    for (int period = PERIOD_COUNT - 1; period >= 0; period--) {
        const char *name = PERIOD_NAMES[period];
        html_add(&tabs,
                 widget_tab(request_url_with(request, "period", period == PERIOD_ALL ? NULL : name),
                            phrase_period(field_wrap("period", json_string(name))),
                            field_is(reply, "period", name)));
    }
    bool bots = field_bool(reply, "bots");
    html_add(&tabs,
             widget_tab(request_url_with(request, "bots", bots ? NULL : "1"), _("bots"), bots));
    return HTML("<nav class='tabs small' aria-label='{}'>{}</nav>{}", _("Period"), tabs,
                grid_group_filter(request));
}

Html page_scores(WebRequest *request) {
    request_follow(request, "club", 0);
    const char *board = *request->subject ? request->subject : NULL;
    int64_t limit = grid_limit(request, USUAL_ROWS);
    bool is_ranking = !form_value(request->query, "best");
    Call call = grid_call(request, is_ranking ? COMMAND_RANKING : COMMAND_SCORES, board, limit);
    const json_t *reply = request_run(request, &call);
    if (request->error.code == ERR_BAD_BOARD)
        request->error.code = ERR_NOT_FOUND;
    if (!reply)
        return NO_HTML;
    const char *name = is_ranking ? _("Ranking") : _("High scores");
    request->title = text_listing(name, " · ", format_board(field_text(reply, "board")));
    Html table = HTML("{}{}{}", grid_table(request, call.command->table, reply, NULL),
                      widget_note(is_ranking ? phrase_ranking_note(reply) : NULL),
                      grid_more(request, reply, limit));
    Html tables =
        HTML("<nav class='tabs section' aria-label='{}'>{}{}</nav>", _("Scores"),
             widget_tab(request_url_with(request, "best", NULL), _("Ranking"), is_ranking),
             widget_tab(request_url_with(request, "best", "1"), _("High scores"), !is_ranking));
    return HTML("<div class='column'>{}<h1 class='unseen'>{}</h1>{}{}{}</div>", tables,
                request->title, board_tabs(request, field_text(reply, "board")),
                widget_card("leaders", NULL, table), filters(request, reply));
}

/* ---- Players ---- */

enum { USUAL_PLAYERS = 50, USUAL_GAMES = 20 };

Html page_players(WebRequest *request) {
    request->title = _("Players");
    request_follow(request, "club", 0);
    int64_t limit = grid_limit(request, USUAL_PLAYERS);
    Call of_players = grid_call(request, COMMAND_PLAYERS, NULL, limit);
    const json_t *players = request_run(request, &of_players);
    if (!players)
        return NO_HTML;
    Html items = {0};
    FOR_EACH_JSON (row, field(players, "rows")) {
        if (!field(row, "game_id"))
            continue;
        const char *name = field_text(row, "player");
        const json_t *facts = json_pack("[s, s]", format_board(field_text(row, "board")),
                                        format_keyword(field_text(row, "kind")));
        html_add(&items, HTML("<div class='phrase'><p><strong>{}</strong> {}</p>{}</div>", name,
                              widget_facts(facts),
                              html_if(strcmp(name, request->session.name) != 0,
                                      widget_link(place_of_watching(name), _("Watch"), "button"))));
    }
    Html all = HTML("{}{}", grid_table(request, &TABLE_PLAYERS, players, NULL),
                    grid_more(request, players, limit));
    return HTML("<h1>{}</h1>{}<div class='pair'>{}{}</div>", request->title,
                grid_group_filter(request),
                widget_card("playing", _("Playing now"),
                            items.size ? items : widget_note(_("Nobody is playing just now."))),
                widget_card("all", _("Everyone"), all));
}

static Html list_of(const json_t *figures) {
    Html items = {0};
    FOR_EACH_JSON (figure, figures)
        html_add(&items, HTML("<div><dt>{}</dt><dd>{}</dd></div>",
                              json_string_value(json_array_get(figure, 0)),
                              json_string_value(json_array_get(figure, 1))));
    return html_if(items.size, HTML("<dl class='figures'>{}</dl>", items));
}

static Html figures_of(const json_t *stats) {
    if (!field_int(stats, "played"))
        return widget_note(_("No ranked games finished yet."));
    return HTML("{}{}{}", chart_skill(stats), list_of(phrase_stats_figures(stats)),
                chart_histogram(field(stats, "histogram")));
}

static Html player_board_tabs(const WebRequest *request, const char *chosen) {
    Html tabs = widget_tab(request_url_with(request, "board", NULL), _("all boards"), !chosen);
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&tabs, widget_tab(request_url_with(request, "board", named.name),
                                   format_board(named.name),
                                   chosen && strcmp(chosen, board_text(named.board).text) == 0));
    return HTML("<nav class='tabs small' aria-label='{}'>{}</nav>", _("Boards"), tabs);
}

static Html what_to_do_with(const WebRequest *request, const char *name) {
    if (strcmp(name, request->session.name) == 0)
        return widget_link("/settings", _("Settings"), "button");
    if (strchr(name, '(')) /* It is the computer or a guest, whom nobody can invite. */
        return widget_link("/duels", _("Duel the computer"), "button");
    return HTML("{}{}{}",
                html_if(request->session.role == ROLE_TEACHER,
                        widget_link(place_of_pupil(name), _("Account"), "button primary")),
                widget_link(url_with("/duels", "with", name), _("Invite to a duel"), "button"),
                widget_link(place_of_watching(name), _("Watch"), "button"));
}

Html page_ban_button(const char *name, bool is_banned) {
    if (is_banned)
        return widget_form_button(COMMAND_ADMIN_UNBAN, widget_hidden("arg", name),
                                  _("Let them back in"), "");
    return widget_confirm(_("Ban"), _("Shut a player out, and hide them from the tables"),
                          teacher_fields(COMMAND_ADMIN_BAN, "arg", name), _("Yes, ban"));
}

static Html block_button(const json_t *stats) {
    const char *name = field_text(stats, "player");
    if (field_bool(stats, "blocked"))
        return widget_form_button(COMMAND_UNBLOCK, widget_hidden("arg", name), _("Unblock"), "");
    return html_if(field_bool(stats, "can_block"),
                   widget_confirm(_("Block"), _(command_of(COMMAND_BLOCK)->summary),
                                  teacher_fields(COMMAND_BLOCK, "arg", name), _("Yes, block")));
}

static Html moderation_card(WebRequest *request, const json_t *stats) {
    if (!field_bool(stats, "can_moderate"))
        return NO_HTML;
    const char *name = field_text(stats, "player");
    Html fields =
        HTML("{}{}{}", widget_hidden("arg", name), forms_text(_("Name"), "arg", name, NO_HTML),
             widget_note(_("They then log in with the new name, so tell them.")));
    return HTML("<section class='card'><details><summary>{}</summary><div class='stack'>{}{}</div>"
                "</details></section>",
                _("Rename or ban"), forms_whole(request, COMMAND_ADMIN_RENAME, fields, _("Save")),
                page_ban_button(name, field_bool(stats, "banned")));
}

Html page_player(WebRequest *request) {
    Call of_stats = grid_call(request, COMMAND_STATS, request->subject, 0);
    of_stats.option[OPT_BOARD] = form_value(request->query, "board");
    const json_t *stats = request_run(request, &of_stats);
    int64_t limit = grid_limit(request, USUAL_GAMES);
    Call of_history = grid_call(request, COMMAND_HISTORY, request->subject, limit);
    const json_t *history = request_run(request, &of_history);
    if (!history)
        return NO_HTML;
    request->title = field_text(stats, "player");
    Html games = HTML("{}{}", grid_table(request, &TABLE_HISTORY, history, NULL),
                      grid_more(request, history, limit));
    Html heading = HTML(
        "<div class='heading'><h1>{}</h1><div class='buttons'>{}{}</div></div>", request->title,
        html_if(!field_bool(stats, "blocked"), what_to_do_with(request, request->title)),
        block_button(stats));
    Html figures = HTML("{}{}", player_board_tabs(request, field_text(stats, "board")),
                        figures_of(field(stats, "stats")));
    Html records = list_of(phrase_stats_records(field(stats, "stats")));
    bool is_own = field_is(stats, "player", request->session.name);
    Html habit = html_if(is_own || field(field(stats, "stats"), "habit"),
                         page_habit_card(field(stats, "stats"), is_own));
    return HTML("{}<div class='pair uneven'><div class='stack'>{}{}{}{}</div>{}</div>", heading,
                moderation_card(request, stats), habit, widget_card("stats", _("Stats"), figures),
                html_if(records.size, widget_card("records", NULL, records)),
                widget_card("history", _("Games"), games));
}
