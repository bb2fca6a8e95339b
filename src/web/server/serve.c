#include "mastermind/web/serve.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/language.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/advice.h"
#include "mastermind/commands/envelope.h"
#include "mastermind/commands/words/parse.h"
#include "web/server/http/connections.h"
#include "web/server/listener.h"
#include "web/server/pool.h"
#include "web/server/streams.h"
#include "web/worker/worker.h"

#define TIME_TO_FINISH (2 * SECOND)

ServeOptions serve_read_arguments(const Caller *caller, int argc, char **argv) {
    Words words = {0};
    for (int i = 1; i < argc; i++)
        words_add(&words, argv[i]);
    Call call = call_begin(caller);
    parse_words(&call, words);
    const char *const *option = call.option;
    language_use(option[OPT_LANG] ? language_find(option[OPT_LANG]) : NULL);
    if (!option[OPT_DB])
        error_set(caller->error, ERR_USAGE, _("Usage: %s"), "mastermind serve");
    if (!option[OPT_CERT] != !option[OPT_KEY])
        error_set(caller->error, ERR_USAGE, _("Give --cert and --key together."));
    return (ServeOptions){.database = option[OPT_DB] ? option[OPT_DB] : "",
                          .listen = option[OPT_LISTEN] ? option[OPT_LISTEN] : "127.0.0.1:8080",
                          .certificate = option[OPT_CERT],
                          .key = option[OPT_KEY],
                          .language = language_in_use(),
                          .behind_proxy = option[OPT_BEHIND_PROXY],
                          .json = option[OPT_JSON],
                          .lane = call_arg(&call, 0)};
}

/* Each connection takes a descriptor, and a process usually starts with room for only 1,024. */
static unsigned make_room_for_connections(void) {
    enum { OTHER_DESCRIPTORS = 64 };
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = MIN(files.rlim_max, CONNECTIONS_MAX + OTHER_DESCRIPTORS);
    setrlimit(RLIMIT_NOFILE, &files);
    return (unsigned)(MAX(files.rlim_cur, (rlim_t)2 * OTHER_DESCRIPTORS) - OTHER_DESCRIPTORS);
}

/* Workers inherit the mask. So Ctrl-C reaches only the server, which ends them in good order. */
static int catch_signals(void) {
    sigset_t caught;
    sigemptyset(&caught);
    sigaddset(&caught, SIGINT);
    sigaddset(&caught, SIGTERM);
    sigaddset(&caught, SIGCHLD);
    struct sigaction on_hang_up;
    sigaction(SIGHUP, NULL, &on_hang_up);
    if (on_hang_up.sa_handler != SIG_IGN) /* as it is under nohup */
        sigaddset(&caught, SIGHUP);
    sigprocmask(SIG_BLOCK, &caught, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &caught, SFD_CLOEXEC | SFD_NONBLOCK);
}

static bool is_told_to_stop(int signals) {
    bool stop = false;
    for (struct signalfd_siginfo caught; read(signals, &caught, sizeof caught) > 0;)
        stop |= caught.ssi_signo != SIGCHLD;
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
    return stop;
}

/* Waits for something to do, but not past `*next`; does it; and says whether to stop. */
static bool take_a_turn(int signals, Millis *next) {
    enum { SIGNALS = POOL_SIZE, HTTP, LEAVERS, WATCHED_COUNT };
    struct pollfd watched[WATCHED_COUNT] = {
        [SIGNALS] = {.fd = signals, .events = POLLIN},
        [HTTP] = {.fd = connections_descriptor(), .events = POLLIN},
        [LEAVERS] = {.fd = streams_descriptor(), .events = POLLIN}};
    pool_watch(watched);
    Millis wait = *next - calendar_steady_time();
    poll(watched, WATCHED_COUNT, (int)MIN(MAX(wait, 0), MINUTE));

    ArenaMark mark = arena_mark();
    Millis for_pool = pool_work(watched);
    Millis for_streams = streams_work(watched[LEAVERS].revents);
    Millis for_connections = connections_work();
    *next = MIN(MIN(for_pool, for_streams), for_connections);
    arena_release(mark);
    return watched[SIGNALS].revents && is_told_to_stop(signals);
}

static void serve_until_stopped(int signals) {
    Millis next = 0;
    while (!take_a_turn(signals, &next))
        continue;
    connections_wind_down();
    streams_stop();
    for (Millis end = calendar_steady_time() + TIME_TO_FINISH;
         !pool_is_idle() && calendar_steady_time() < end;) {
        next = MIN(next, end);
        take_a_turn(signals, &next);
    }
    pool_stop();
    connections_stop();
}

static int report(const ServeOptions *options, const Error *error) {
    if (options->json)
        puts(json_line(envelope_of_refusal(error)));
    else
        fprintf(stderr, "%s\n", advice_for_error(error));
    return error->code == ERR_USAGE ? 2 : EXIT_FAILURE;
}

int serve_run(const Caller *caller, const ServeOptions *options) {
    Error *error = caller->error;
    size_t lane = 0;
    if (options->lane && text_find(options->lane, LANE_NAMES, LANE_COUNT, &lane))
        return worker_run(caller->club, (Lane)lane, options->language);
    int signals = catch_signals();
    int listener = failed(error) ? -1 : listener_open(options->listen, error);
    /* The database is opened now to make or migrate it, and so that any fault is told at once. */
    if (listener < 0 || !connections_start(options, listener, make_room_for_connections(), error) ||
        !club_connect(club_request(caller)))
        return report(options, error);
    Places places = listener_places(listener, options);
    const json_t *door = club_front_door(club_request(caller));
    places.chosen = field_bool(door, "address_is_set") ? field_text(door, "address") : NULL;
    Caller owner = *caller;
    owner.session = &(Session){.role = ROLE_OWNER};
    const char *teacher_key = club_open_doors(
        club_request(&owner), places.outward.count ? places.outward.items[0] : NULL);
    club_disconnect(caller->club); /* Only the workers use it from now on. */
    error_clear(error);            /* a club that is busy just now can be served all the same */
    streams_start();
    pool_start(options);
    listener_announce(places, teacher_key, options);
    serve_until_stopped(signals);
    return EXIT_SUCCESS;
}
