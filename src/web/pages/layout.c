/* What stands around every page. */
#include <string.h>

#include "web/pages/pages.h"

static bool is_at(const WebRequest *request, const char *path) {
    size_t length = strlen(path);
    return strncmp(request->path, path, length) == 0 &&
           (!request->path[length] || request->path[length] == '/');
}

enum { SECTION_PAGES_MAX = 5 };

typedef struct {
    const char *path;
    const char *label;
} Place;

/* The navigation leads to the first page of each, and tabs lead from there to the others. */
static const struct {
    const char *label;
    Place pages[SECTION_PAGES_MAX + 1];
} SECTIONS[] = {
    {N_("Play"), {{"/play", NULL}}},
    {N_("Daily"), {{"/daily", NULL}}},
    {N_("Friends"),
     {{"/race", N_("Race")},
      {"/duels", N_("Duels")},
      {"/challenges", N_("Challenges")},
      {"/players", N_("Players")}}},
    {N_("Learn"),
     {{"/puzzles", N_("Puzzles")},
      {"/drill", N_("Drill")},
      {"/tutorial", N_("Tutorial")},
      {"/coach", N_("Coach")},
      {"/rules", N_("Rules")}}},
    {N_("Scores"), {{"/scores", NULL}}},
};

static bool is_in_section(const WebRequest *request, const Place pages[]) {
    for (const Place *page = pages; page->path; page++)
        if (is_at(request, page->path))
            return true;
    return false;
}

static Html navigation(const WebRequest *request, const json_t *club, size_t first) {
    if (!field_bool(club, "admitted"))
        return widget_tab("/rules", _("Rules"), is_at(request, "/rules"));
    Html links = {0};
    for (size_t i = first; i < COUNT(SECTIONS); i++)
        html_add(&links, widget_tab(SECTIONS[i].pages[0].path, _(SECTIONS[i].label),
                                    is_in_section(request, SECTIONS[i].pages)));
    return links;
}

/* The tutorial and a race need all the room that a phone has. */
static Html section_tabs(const WebRequest *request) {
    if (!field_bool(request->club, "admitted") || request->shows_login ||
        is_at(request, "/tutorial") || (request->subject && *request->subject))
        return NO_HTML;
    for (size_t i = 0; i < COUNT(SECTIONS); i++) {
        if (!SECTIONS[i].pages[0].label || !is_in_section(request, SECTIONS[i].pages))
            continue;
        Html tabs = {0};
        for (const Place *page = SECTIONS[i].pages; page->path; page++)
            if (field_bool(request->club, "has_coach") || strcmp(page->path, "/coach") != 0)
                html_add(&tabs, widget_tab(page->path, _(page->label), is_at(request, page->path)));
        return HTML("<nav class='tabs section' aria-label='{}'>{}</nav>", _(SECTIONS[i].label),
                    tabs);
    }
    return NO_HTML;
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
    Html links = navigation(request, club, 0);
    if (session->role ==
        ROLE_TEACHER) /* who has it in the place of Play, since the logo leads there too */
        links = HTML("{}{}", widget_tab("/teacher", _("Teacher"), is_at(request, "/teacher")),
                     navigation(request, club, 1));
    Html own =
        request_has_account(request)
            ? HTML("{}{}", bell(request),
                   widget_link(place_of_player(session->name), session->name, "me"))
            : html_if(!request->shows_login,
                      widget_link(request_url_with(request, "login", "1"), _("Log in"), "me"));
    return HTML(
        "<header class='top'><a class='logo' href='/'><img src='{}' alt='' width='26' "
        "height='26'>Mastermind</a>"
        "<nav class='wide' aria-label='{}'>{}</nav><div class='own' id='own' data-region>{}</div>"
        "<details class='menu'><summary aria-label='{}'></summary><nav "
        "aria-label='{}'>{}</nav></details></header>",
        asset_url("icon.svg"), _("Pages"), links, own, _("Menu"), _("Menu"), links);
}

static Html style_sheets(const WebRequest *request) {
    const char *const names[] = {
        "theme.css",
        "page.css",
        "board.css",
        request->is_for_paper ? "paper.css" : NULL,
        is_at(request, "/race") || is_at(request, "/r") ? "race.css" : NULL,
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
    if (request_has_account(request) || request->is_for_projector || request->is_for_paper)
        return NO_HTML;
    Html links = {0};
    for (const Choice *language = picker_languages(request) + 1;
         language->value && !request->session.lang; language++)
        html_add(&links, HTML("<a href='{}' lang='{}'>{}</a> ",
                              strchr(request_url_with(request, "lang", language->value), '?'),
                              language->value, language->label));
    return HTML("<p class='more languages'>{}{}</p>", links,
                html_if(request->session.is_guest, widget_link("/settings", _("Settings"), "")));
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

static Html with_request_keys(Html html) {
    return html_insert_after_tags(html, "<form method=\"post\"",
                                  widget_hidden("request", url_random_key()));
}

Html layout_fragment(WebRequest *request, Html regions) {
    return with_request_keys(
        HTML("<main data-fragment{}>{}</main>", live_attributes(request), regions));
}

/* What scripts say, and the club's clock and zone. */
static Html script_attributes(const json_t *club) {
    return HTML(" data-no-answer='{}' data-lost='{}' data-saved='{}' data-unfilled='{}' "
                "data-zone='{}' data-now='{}'",
                _("The club did not answer. Check your connection, and try again."),
                _("The club cannot be reached. This page will catch up when it can."), _("Saved"),
                _("Tap the colours to fill the row first."), field_text(club, "zone"),
                field_int(club, "now"));
}

Html layout_page(WebRequest *request, Html content) {
    const Session *session = &request->session;
    const json_t *club = request->club;
    Html main =
        HTML("<main{}{}><div data-slot>{}</div>{}{}{}</main>",
             session->player ? "" : " data-visitor", live_attributes(request),
             forms_any_refusal(request), section_tabs(request), content, languages(request));
    Html body =
        HTML("<body{}>{}{}<div id='spoken' class='unseen' aria-live='polite'></div><div "
             "id='notice' aria-live='polite'></div></body>",
             script_attributes(club), html_if(!request->is_for_projector, header_of(request, club)),
             with_request_keys(main));
    return HTML("<!DOCTYPE html>\n<html lang='{}' data-theme='{}'>{}{}</html>\n", language_in_use(),
                session->theme_chosen ? THEME_NAMES[session->theme] : "auto",
                head_of(request, club), body);
}

Html layout_columns(Html main, Html side) {
    return HTML("<div class='split'><div class='lead'>{}</div><div class='side'>{}</div></div>",
                main, side);
}
