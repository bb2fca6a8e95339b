#include "web/worker/routes.h"

#include <string.h>

#include "mastermind/base/calendar.h"
#include "mastermind/base/text/i18n.h"
#include "web/html/widgets.h"
#include "web/pages/club/challenges.h"
#include "web/pages/club/duels.h"
#include "web/pages/club/players.h"
#include "web/pages/club/scores.h"
#include "web/pages/club/settings.h"
#include "web/pages/layout.h"
#include "web/pages/learning/puzzles.h"
#include "web/pages/learning/tutorial.h"
#include "web/pages/learning/worksheet.h"
#include "web/pages/solo/coach.h"
#include "web/pages/solo/game.h"
#include "web/pages/solo/home.h"
#include "web/pages/solo/play.h"
#include "web/pages/solo/rules.h"
#include "web/pages/teacher/club.h"
#include "web/pages/teacher/desk.h"
#include "web/pages/teacher/lesson.h"
#include "web/pages/teacher/marks.h"
#include "web/pages/teacher/pupils/class.h"
#include "web/pages/teacher/pupils/pupil.h"
#include "web/worker/cookies.h"
#include "web/worker/posts/actions.h"

typedef enum {
    FOR_ANYONE,   /* even a visitor at a closed club */
    FOR_ADMITTED, /* a visitor too, while sign-up is open */
    FOR_PLAYERS,
    FOR_TEACHERS,
} Audience;

typedef struct {
    const char *path; /* if it ends with a slash, a subject follows */
    Html (*page)(Visit *visit);
    Audience audience;
} Route;

static const Route ROUTES[] = {
    {"/play", page_play, FOR_PLAYERS},
    {"/game/", page_game, FOR_ADMITTED},
    {"/watch/", page_watch, FOR_ADMITTED},
    {"/scores", page_scores, FOR_ADMITTED},
    {"/scores/", page_scores, FOR_ADMITTED},
    {"/players", page_players, FOR_ADMITTED},
    {"/player/", page_player, FOR_ADMITTED},
    {"/daily", page_daily, FOR_ADMITTED},
    {"/challenges", page_challenges, FOR_ADMITTED},
    {"/challenge/", page_challenge, FOR_ADMITTED},
    {"/duels", page_duels, FOR_ADMITTED},
    {"/duel/", page_duel, FOR_ADMITTED},
    {"/coach", page_coach, FOR_PLAYERS},
    {"/puzzles", page_puzzles, FOR_PLAYERS},
    {"/worksheet", page_worksheet, FOR_ADMITTED},
    {"/tutorial", page_tutorial, FOR_PLAYERS},
    {"/settings", page_settings, FOR_PLAYERS},
    {"/rules", page_rules, FOR_ANYONE},
    {"/teacher", page_lesson, FOR_TEACHERS},
    {"/teacher/class", page_class, FOR_TEACHERS},
    {"/teacher/pupil/", page_pupil, FOR_TEACHERS},
    {"/teacher/marks", page_marks, FOR_TEACHERS},
    {"/teacher/marks.csv", page_marks_as_csv, FOR_TEACHERS},
    {"/teacher/report.csv", page_report_as_csv, FOR_TEACHERS},
    {"/teacher/settings", page_club_settings, FOR_TEACHERS},
    {"/projector/", page_projector, FOR_ADMITTED},
};

static const Route HOME = {"/", page_home, FOR_PLAYERS};

static const Route *find_route(Visit *visit) {
    if (strcmp(visit->path, HOME.path) == 0)
        return &HOME;
    for (const Route *route = ROUTES; route < ROUTES + COUNT(ROUTES); route++) {
        size_t length = strlen(route->path);
        if (strncmp(visit->path, route->path, length) != 0)
            continue;
        visit->subject = visit->path + length;
        if (!*visit->subject || route->path[length - 1] == '/')
            return route;
    }
    return REFUSE_NULL(&visit->error, ERR_NOT_FOUND, _("There is no such page."));
}

static void answer_with(Visit *visit, const Error *error, Html content) {
    visit_set_status(visit, error);
    visit->out[OUT_TYPE] = visit->csv ? "text/csv; charset=utf-8" : "text/html; charset=utf-8";
    visit->out[OUT_BODY] = visit->csv ? visit->csv : html_text(layout_page(visit, content));
}

void route_answer_with_error(Visit *visit) {
    Error error = visit->error;
    error_clear(&visit->error);
    visit->title = error.message;
    answer_with(visit, &error,
                HTML("<section class='card narrow centred'><h1>{}</h1><p>{}</p></section>",
                     error.message,
                     error.way_out.way ? widget_way_out(error.way_out)
                                       : widget_link("/", _("Home"), "button")));
}

/* Someone who follows a link and must log in first does so on the spot, and then has the page. */
static Html content_of(Visit *visit, const Route *route) {
    if (route->audience == FOR_TEACHERS && visit->session.role != ROLE_TEACHER) {
        if (form_value(visit->query, "key"))
            return page_invitation(visit);
        if (visit->session.player)
            error_set(&visit->error, ERR_FORBIDDEN, "%s", session_refusal_for(ROLE_TEACHER));
    }
    if (route->audience != FOR_ANYONE)
        club_admit(club_request(&visit->caller));
    bool must_log_in = !visit->session.player && route->audience >= FOR_PLAYERS;
    Html content = must_log_in || failed(&visit->error) ? NO_HTML : route->page(visit);
    if (!must_log_in && visit->error.code != ERR_LOGIN_REQUIRED)
        return content;
    if (visit->error.code == ERR_LOGIN_REQUIRED)
        error_clear(&visit->error);
    return page_welcome(visit);
}

void route_answer(Visit *visit) {
    cookies_begin_visit(visit);
    const Route *route = failed(&visit->error) ? NULL : find_route(visit);
    const char *next =
        route && strcmp(visit->in[IN_METHOD], "POST") == 0 ? action_perform(visit) : NULL;
    if (next) {
        visit->out[OUT_STATUS] = "303";
        visit->out[OUT_LOCATION] = next;
        cookies_keep_fresh(visit);
        return;
    }

    if (visit->session.player)
        visit_follow(visit, "session", visit->kept.id);
    Html content = route && !failed(&visit->error) ? content_of(visit, route) : NO_HTML;
    if (visit_is_handed_on(visit))
        return;
    if (failed(&visit->error))
        route_answer_with_error(visit);
    else
        answer_with(visit, &visit->refusal, content);
    cookies_keep_fresh(visit);
}
