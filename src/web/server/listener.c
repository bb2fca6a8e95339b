#include "web/server/listener.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/qr.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/envelope.h"
#include "mastermind/commands/words/words.h"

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

int listener_open(const char *place, Error *error) {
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

Places listener_places(int listener, const ServeOptions *options) {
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

void listener_announce(Places places, const char *teacher_key, const ServeOptions *options) {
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
