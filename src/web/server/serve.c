/* The server's process. It holds the connections and waits for nothing but them, in one loop.
 * Workers run the commands and draw the pages. */
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "web/request.h"
#include "web/server/server.h"

/* ---- The listening socket ---- */

typedef struct {
    const char *own;    /* the URL on this machine */
    const char *chosen; /* the club's `address`, if that is set */
    Words outward;      /* those that others can open */
    bool is_loopback;
} Places;

static struct addrinfo *look_up(const char *place, Error *error) {
    const char *colon = strrchr(place, ':');
    int64_t port = 0;
    if (!colon || colon == place || !text_to_number(colon + 1, 0, UINT16_MAX, &port))
        return REFUSE_NULL(error, ERR_USAGE, _("\"%s\" is not HOST:PORT, such as 0.0.0.0:8080."),
                           text_excerpt(place));
    size_t brackets = *place == '[' && colon[-1] == ']' ? 1 : 0;
    const char *host = arena_copy_bytes(place + brackets, (size_t)(colon - place) - 2 * brackets);
    struct addrinfo *found = NULL;
    int fault = getaddrinfo(
        host, arena_printf("%d", (int)port),
        &(struct addrinfo){.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, &found);
    if (fault)
        return REFUSE_NULL(error, ERR_NOT_FOUND, _("Cannot listen at %s: %s."), place,
                           gai_strerror(fault));
    return found;
}

/* At HOST:PORT, where an IPv6 host stands in brackets and port 0 is any that is free. -1 on
 * failure. */
static int listener_open(const char *place, Error *error) {
    struct addrinfo *found = look_up(place, error);
    if (!found)
        return -1;
    int listener = socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* SO_REUSEADDR lets a restart have the port at once. */
    if (listener < 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, found->ai_addr, found->ai_addrlen) != 0 || listen(listener, SOMAXCONN) != 0)
        error_set(error, ERR_STORAGE, _("Cannot listen at %s: %s."), place, strerror(errno));
    freeaddrinfo(found);
    return failed(error) ? -1 : listener;
}

const char *listener_host_text(const struct sockaddr *address) {
    char host[NI_MAXHOST] = "";
    socklen_t size =
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    getnameinfo(address, size, host, sizeof host, NULL, 0, NI_NUMERICHOST);
    return arena_copy(host);
}

static bool is_loopback(const char *host) {
    return strncmp(host, "127.", strlen("127.")) == 0 || strcmp(host, "::1") == 0;
}

static bool is_everywhere(const char *host) {
    return strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

/* This machine's IPv4 addresses on the networks that are up. */
static Words outward_hosts(void) {
    Words hosts = {0};
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return hosts;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next)
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            each->ifa_flags & IFF_RUNNING && !(each->ifa_flags & IFF_LOOPBACK))
            words_add(&hosts, listener_host_text(each->ifa_addr));
    freeifaddrs(all);
    return hosts;
}

static const char *url_for(const ServeOptions *options, const char *host, const char *port) {
    return arena_printf(strchr(host, ':') ? "%s://[%s]:%s/" : "%s://%s:%s/",
                        options->certificate ? "https" : "http", host, port);
}

static Places listener_places(int listener, const ServeOptions *options) {
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char port[NI_MAXSERV] = "";
    getsockname(listener, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    const char *host = listener_host_text((struct sockaddr *)&address);
    Places places = {.own = url_for(options, is_everywhere(host) ? "localhost" : host, port),
                     .is_loopback = is_loopback(host)};
    Words hosts =
        is_everywhere(host) ? outward_hosts() : (Words){&host, places.is_loopback ? 0 : 1};
    for (size_t i = 0; i < hosts.count; i++)
        words_add(&places.outward, url_for(options, hosts.items[i], port));
    return places;
}

static void tell_how_others_get_in(Places places, const ServeOptions *options) {
    if (places.chosen)
        places.outward = (Words){&places.chosen, 1};
    else if (places.is_loopback && !options->behind_proxy)
        puts(_("Only this machine can open that. To let others in, add --listen 0.0.0.0:8080, "
               "or run make web LISTEN=0.0.0.0:8080"));
    for (size_t i = 0; i < places.outward.count; i++)
        puts(arena_printf(_("Others can open %s"), places.outward.items[i]));
    Qr qr =
        places.outward.count && isatty(STDOUT_FILENO) ? qr_of(places.outward.items[0]) : (Qr){0};
    for (size_t row = 0; row < qr.size; row += 2)
        printf("  %s\n", qr_line(qr, row, true));
}

/* Prints them, and the link for a first teacher unless the key is NULL. */
static void listener_announce(Places places, const char *teacher_key, const ServeOptions *options) {
    const char *base = places.chosen ? places.chosen : places.own;
    const char *slash = base[strlen(base) - 1] == '/' ? "" : "/";
    const char *teacher_url =
        teacher_key ? arena_printf("%s%steacher?key=%s", base, slash, teacher_key) : NULL;
    if (options->json) {
        puts(json_line(envelope_of_reply(
            json_pack("{s:s, s:s?}", "url", places.own, "teacher_url", teacher_url))));
    } else {
        puts(arena_printf(_("The club is open at %s"), places.own));
        tell_how_others_get_in(places, options);
        if (teacher_url)
            puts(arena_printf(_("To run a class, open this link. It works once, and makes the "
                                "first teacher:\n%s"),
                              teacher_url));
    }
    fflush(stdout);
}

/* ---- The loop ---- */

#define TIME_TO_FINISH (2 * SECOND)
#define TIME_FOR_FIRST_BACKUP (2 * SECOND)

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
                          .backups = option[OPT_BACKUPS],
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

/* A worker has no reason to end while the server runs. */
static void log_crash(pid_t worker, int status) {
    bool was_killed = WIFSIGNALED(status);
    log_event("worker crashed",
              json_pack("{s:i, s:i}", "pid", worker, was_killed ? "signal" : "status",
                        was_killed ? WTERMSIG(status) : WEXITSTATUS(status)));
}

static bool is_told_to_stop(int signals) {
    bool stop = false;
    for (struct signalfd_siginfo caught; read(signals, &caught, sizeof caught) > 0;)
        stop |= caught.ssi_signo != SIGCHLD;
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG)) > 0;)
        if (!backups_note_end(child, status))
            log_crash(child, status);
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
    bool stops = watched[SIGNALS].revents && is_told_to_stop(signals);
    Millis for_backups = backups_work();
    *next = MIN(MIN(for_pool, for_streams), MIN(for_connections, for_backups));
    arena_release(mark);
    return stops;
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
    backups_stop();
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
    if (options->lane && options->backups && strcmp(options->lane, BACKUP_LANE) == 0)
        return backups_run(caller, options);
    int signals = catch_signals();
    int listener = failed(error) ? -1 : listener_open(options->listen, error);
    /* The database is opened now to make or migrate it, and so that any fault is told at once. */
    if (listener < 0 || !connections_start(options, listener, make_room_for_connections(), error) ||
        !club_connect(club_request(caller)) || !backups_prepare(options, error))
        return report(options, error);
    Places places = listener_places(listener, options);
    const json_t *club = club_info(club_request(caller));
    places.chosen = field_bool(club, "address_is_set") ? field_text(club, "address") : NULL;
    Caller owner = *caller;
    owner.session = &(Session){.role = ROLE_OWNER};
    const char *teacher_key = club_note_server_start(
        club_request(&owner), places.outward.count ? places.outward.items[0] : NULL);
    club_disconnect(caller->club); /* Only the workers use it from now on. */
    error_clear(error);            /* a club that is busy just now can be served all the same */
    streams_start();
    pool_start(options);
    log_event("started", json_pack("{s:s, s:s}", "version", VERSION, "url", places.own));
    backups_work();
    /* A small club's first backup is then there once the club is announced. */
    if (options->backups)
        poll(&(struct pollfd){.fd = signals, .events = POLLIN}, 1, TIME_FOR_FIRST_BACKUP);
    listener_announce(places, teacher_key, options);
    serve_until_stopped(signals);
    log_event("stopped", NULL);
    return EXIT_SUCCESS;
}
