/* A club, and the requests that sessions make of it. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "club/internal.h"

Club *club_new(const ClubSetup *setup) {
    Club *club = memory_allocate(1, sizeof *club);
    *club =
        (Club){.store = store_new(setup->path, setup->must_exist ? STORE_EXISTING : STORE_CREATE),
               .rules = setup->rules,
               .world = setup->world};
    store_on_migration(club->store, setup->tell_of_migration);
    return club;
}

void club_free(Club *club) {
    if (club)
        store_close(club->store);
    free(club);
}

HouseRules club_rules(const Club *club) {
    return club->rules;
}

Request *club_request(const Caller *caller) {
    Club *club = caller->club;
    Request *request = arena_alloc(sizeof *request);
    *request = (Request){.store = club->store,
                         .rules = club->rules,
                         .world = club->world,
                         .snapshot = &club->snapshot,
                         .session = caller->session,
                         .source = caller->source ? caller->source : "",
                         .address = caller->address,
                         .progress = caller->progress,
                         .error = caller->error,
                         .submission = caller->submission};
    store_report_to(club->store, caller->error);
    return request;
}

Request *club_quiet_request(const Caller *caller) {
    Caller quiet = *caller;
    quiet.error = arena_alloc(sizeof *quiet.error); /* The store goes on pointing to it. */
    return club_request(&quiet);
}

const char *link_to(const Request *request, const char *path) {
    const Settings *settings = &request->settings;
    const char *address =
        settings->address || !request->address ? settings_address(settings) : request->address;
    if (!address)
        return path;
    size_t length = strlen(address);
    return arena_printf("%.*s%s", (int)(address[length - 1] == '/' ? length - 1 : length), address,
                        path);
}

bool club_connect(Request *request) {
    store_report_to(request->store, request->error);
    return store_connect(request->store);
}

void club_keep_reading(Club *club, bool keep) {
    store_keep_reading(club->store, keep);
}

ClubCounts club_counts(const Club *club) {
    StoreCounts counts = store_counts(club->store);
    return (ClubCounts){counts.transactions, counts.statements};
}

void club_disconnect(Club *club) {
    store_disconnect(club->store);
}

bool club_admit(Request *request) {
    if (request->session->role != ROLE_VISITOR)
        return !failed(request->error);
    action_begin_read(request);
    if (auth_is_shut_out(request))
        auth_require_login(request);
    return action_end(request);
}

bool club_require_role(Request *request, Role role) {
    return role == ROLE_TEACHER || role == ROLE_MODERATOR ? staff_require_role(request, role)
                                                          : auth_require_role(request, role);
}

/* Only a real write shows a full disk. Anyone may ask, so it waits only briefly for the lock, and
 * not at all for the disk. */
bool club_is_healthy(Request *request) {
    action_begin_read(request);
    action_end(request);
    store_begin_light_write(request->store, SECOND);
    store_note_health_check(request->store);
    return store_end(request->store);
}

/* ---- Sessions ---- */

const char *const THEME_NAMES[THEME_COUNT] = {"dark", "light", "colourblind", "plain"};

const char *session_refusal_for(Role role) {
    if (role == ROLE_MODERATOR)
        return _("Only a moderator, a teacher or the club's owner can do that.");
    return role == ROLE_OWNER ? _("Only the club's owner can do that.")
                              : _("Only a teacher or the club's owner can do that.");
}

Board session_board(const Session *session) {
    return session->player ? session->board : board_default();
}

/* ---- The real world ---- */

static Millis read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec / 1000000;
}

static Millis now(void) {
    return read_clock(CLOCK_REALTIME);
}

static Millis work_time(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static uint32_t random_below(uint32_t limit) {
    if (sodium_init() < 0)
        abort(); /* no random source: a guessable secret would be worse */
    return randombytes_uniform(limit);
}

const World WORLD_REAL = {now, random_below, calendar_steady_time, work_time};

/* ---- Keywords ---- */

const char *const CONFIG_KEYS[CONFIG_COUNT] = {"board", "digit_mode", "lang", "theme"};
const char *const SETTING_KEYS[SETTING_COUNT] = {
    "signup", "idle", "zone", "title", "coach", "challenges", "visitors", "lang", "address"};
const char *const DIGIT_MODE_NAMES[DIGIT_MODE_COUNT] = {"standard", "random"};

static Keywords with_word(Keywords keywords, const char *word) {
    const char **words = arena_grow((void *)keywords.words, keywords.count, sizeof *words);
    words[keywords.count] = word;
    return (Keywords){words, keywords.count + 1};
}

Keywords keywords_for_boards(void) {
    Keywords names = {0};
    for (NamedBoard named; board_named(names.count, &named);)
        names = with_word(names, arena_copy(named.name));
    return names;
}

Keywords keywords_for_strategies(void) {
    Keywords names = {0};
    for (Strategy each = 0; each < STRATEGY_COUNT; each++)
        names = with_word(names, strategy_name(each));
    return names;
}

Keywords keywords_for_languages(void) {
    Keywords codes = {0};
    while (LANGUAGES[codes.count])
        codes = with_word(codes, LANGUAGES[codes.count]);
    return codes;
}

static Keywords theme_names(void) {
    Keywords names = {0};
    while (names.count < THEME_COUNT)
        names = with_word(names, THEME_NAMES[names.count]);
    return names;
}

Keywords keywords_for_config(ConfigKey key) {
    switch (key) {
    case CONFIG_BOARD: return keywords_for_boards();
    case CONFIG_DIGIT_MODE: return KEYWORDS(DIGIT_MODE_NAMES);
    case CONFIG_LANG: return with_word(keywords_for_languages(), CONFIG_AUTO);
    case CONFIG_THEME: return with_word(theme_names(), CONFIG_AUTO);
    default: return (Keywords){0};
    }
}

Keywords keywords_for_setting(SettingKey key) {
    static const char *const SIGNUP_STATES[] = {[false] = "closed", [true] = "open"};
    static const char *const COACH_STATES[] = {[false] = "off", [true] = "on"};
    static const char *const SETTERS[] = {[false] = "teachers", [true] = "all"};
    static const char *const VISITORS[] = {
        [VISITORS_ALL] = "all", [VISITORS_NONE] = "none", [VISITORS_UNSET] = CONFIG_AUTO};
    switch (key) {
    case SETTING_SIGNUP: return KEYWORDS(SIGNUP_STATES);
    case SETTING_COACH: return KEYWORDS(COACH_STATES);
    case SETTING_CHALLENGES: return KEYWORDS(SETTERS);
    case SETTING_VISITORS: return KEYWORDS(VISITORS);
    case SETTING_LANG: return keywords_for_config(CONFIG_LANG);
    default: return (Keywords){0};
    }
}
