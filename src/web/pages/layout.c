/* What stands around every page. */
#include <string.h>

#include "web/pages/pages.h"

static bool is_at(const WebRequest *request, const char *path) {
    size_t length = strlen(path);
    return strncmp(request->path, path, length) == 0 &&
           (!request->path[length] || request->path[length] == '/');
}

static Html navigation(const WebRequest *request, const json_t *club) {
    static const struct {
        const char *path;
        const char *label;
    } PLACES[] = {{"/play", N_("Play")},
                  {"/daily", N_("Daily")},
                  {"/puzzles", N_("Puzzles")},
                  {"/duels", N_("Duels")},
                  {"/challenges", N_("Challenges")},
                  {"/scores", N_("Scores")},
                  {"/players", N_("Players")},
                  {"/coach", N_("Coach")}};
    bool is_teacher = request->session.role == ROLE_TEACHER;
    Html links =
        html_if(is_teacher, widget_tab("/teacher", _("Teacher"), is_at(request, "/teacher")));
    for (size_t i = 0; field_bool(club, "admitted") && i < COUNT(PLACES); i++)
        if (field_bool(club, "has_coach") || strcmp(PLACES[i].path, "/coach") != 0)
            html_add(&links, widget_tab(PLACES[i].path, _(PLACES[i].label),
                                        is_at(request, PLACES[i].path)));
    html_add(&links, widget_tab("/rules", _("Rules"), is_at(request, "/rules")));
    if (request->session.player)
        html_add(&links, widget_tab("/settings", _("Settings"), is_at(request, "/settings")));
    return links;
}

/* The daily waits every day, so it does not ring the bell. */
static Html bell(WebRequest *request) {
    const json_t *news =
        request_optional(request, club_waiting_news(club_request(&request->caller), false));
    size_t count = 0;
    for (NewsKind kind = 0; kind < NEWS_DAILY; kind++)
        count += phrase_news_count(news, kind);
    const char *label =
        arena_printf(PLURAL("%zu thing waits for you", "%zu things wait for you", count), count);
    return html_if(count, HTML("<a class='bell' href='/' aria-label='{}' title='{}'>{}</a>", label,
                               label, count));
}

static Html header_of(WebRequest *request, const json_t *club) {
    const Session *session = &request->session;
    Html links = navigation(request, club);
    bool is_teacher = session->role == ROLE_TEACHER; /* whose pages do not fit in a row */
    Html own =
        request_has_account(request)
            ? HTML("{}{}", bell(request),
                   widget_link(place_of_player(session->name), session->name, "me"))
            : html_if(!request->shows_login,
                      widget_link(request_url_with(request, "login", "1"), _("Log in"), "me"));
    return HTML(
        "<header class='top{}'><a class='logo' href='/'><img src='{}' alt='' width='26' "
        "height='26'>Mastermind</a>"
        "<nav class='wide' aria-label='{}'>{}</nav><div class='own' id='own' data-region>{}</div>"
        "<details class='menu'><summary aria-label='{}'></summary><nav "
        "aria-label='{}'>{}</nav></details></header>",
        is_teacher ? " crowded" : "", asset_url("icon.svg"), _("Pages"),
        is_teacher ? widget_tab("/teacher", _("Teacher"), is_at(request, "/teacher")) : links, own,
        _("Menu"), _("Menu"), links);
}

static Html style_sheets(const WebRequest *request) {
    const char *const names[] = {
        "theme.css", "page.css", "board.css", request->is_for_paper ? "paper.css" : NULL,
        request->is_for_projector || is_at(request, "/teacher") ? "teacher.css" : NULL};
    Html links = {0};
    for (size_t i = 0; i < COUNT(names); i++)
        if (names[i])
            html_add(&links, HTML("<link rel='stylesheet' href='{}'>", asset_url(names[i])));
    return links;
}

/* What a chat shows for a link, and what a phone needs to put the club on its home screen. */
static Html preview_and_icons(const WebRequest *request, const char *club_name) {
    const char *address = request->club ? request_address(request) : NULL;
    const char *picture = asset_url("preview.png");
    if (address)
        picture =
            text_listing(address, address[strlen(address) - 1] == '/' ? "" : "/", picture + 1);
    return HTML(
        "<meta property='og:title' content='{}'><meta property='og:description' content='{}'>"
        "<meta property='og:image' content='{}'><meta name='theme-color' content='#4a3123'>"
        "<link rel='manifest' href='{}'><link rel='apple-touch-icon' href='{}'><link rel='icon' "
        "href='{}'>",
        request->preview ? text_listing(request->preview, " · ", "Mastermind") : club_name,
        _("Break the secret code in as few guesses as you can."), picture,
        asset_url("manifest.webmanifest"), asset_url("icon-192.png"), asset_url("icon.svg"));
}

/* For those who have no setting of their own. */
static Html languages(WebRequest *request) {
    if (request_has_account(request) || request->session.lang || request->is_for_projector ||
        request->is_for_paper)
        return NO_HTML;
    Html links = {0};
    for (const Choice *language = picker_languages(request) + 1; language->value; language++)
        html_add(&links, HTML("<a href='{}' lang='{}'>{}</a> ",
                              request_url_with(request, "lang", language->value), language->value,
                              language->label));
    return HTML("<p class='more languages'>{}</p>", links);
}

static Html head_of(const WebRequest *request, const json_t *club) {
    const char *name = field(club, "title") ? field_text(club, "title") : "Mastermind";
    return HTML("<head><meta charset='utf-8'><meta name='viewport' content='width=device-width, "
                "initial-scale=1'>"
                "<title>{}</title>{}"
                "{}<script type='module' blocking='render' src='{}'></script></head>",
                request->title ? text_listing(request->title, " · ", name) : name,
                preview_and_icons(request, name), style_sheets(request), asset_url("app.js"));
}

static Html live_attributes(const WebRequest *request) {
    const char *events = url_with("/events", "topics", *request->topics ? request->topics : NULL);
    return html_if(*request->pulses,
                   HTML(" data-events='{}' data-pulse='{}' data-source='{}'", events,
                        request->pulses,
                        request->source ? request->source : request_own_url(request)));
}

Html layout_page(WebRequest *request, Html content) {
    const Session *session = &request->session;
    const json_t *club = request->club;
    Html main =
        HTML("<main{}{}><div data-slot>{}</div>{}{}</main>", session->player ? "" : " data-visitor",
             live_attributes(request), forms_any_refusal(request), content, languages(request));
    main = html_insert_after_tags(main, "<form method=\"post\"",
                                  widget_hidden("request", url_random_key()));
    Html body = HTML("<body data-no-answer='{}'>{}{}<div id='spoken' class='unseen' "
                     "aria-live='polite'></div></body>",
                     _("The club did not answer. Check your connection, and try again."),
                     html_if(!request->is_for_projector, header_of(request, club)), main);
    return HTML("<!DOCTYPE html>\n<html lang='{}' data-theme='{}'>{}{}</html>\n", language_in_use(),
                session->theme_chosen ? THEME_NAMES[session->theme] : "auto",
                head_of(request, club), body);
}

Html layout_columns(Html main, Html side) {
    return HTML("<div class='split'><div class='lead'>{}</div><div class='side'>{}</div></div>",
                main, side);
}
