#include "web/worker/worker.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "web/exchange/headers.h"
#include "web/worker/events.h"
#include "web/worker/posts/api.h"
#include "web/worker/routes.h"

enum { SLOW_LANE_NICENESS = 15 };

static void answer_request(Visit *visit) {
    const char *const *in = visit->in;
    visit_use_language(visit);
    const char *query = strchr(in[IN_TARGET], '?');
    visit->path = url_decode_path(in[IN_TARGET], &visit->error);
    visit->query = url_decode_form(query ? query + 1 : "", &visit->error);
    bool posts = strcmp(in[IN_METHOD], "POST") == 0;
    if (posts && headers_are_cross_site(in[IN_FETCH_SITE], in[IN_ORIGIN], in[IN_HOST]))
        error_set(&visit->error, ERR_FORBIDDEN,
                  _("That form came from another site, so nothing was done."));
    if (strcmp(visit->path, "/api") == 0) {
        if (!posts)
            error_set(&visit->error, ERR_USAGE,
                      _("Post a JSON object with a \"command\" and, if that reads any, a list of "
                        "its \"lines\"."));
        api_answer(visit);
    } else if (strcmp(visit->path, "/events") == 0 && strcmp(in[IN_METHOD], "GET") == 0) {
        events_answer_with_subscription(visit);
    } else {
        route_answer(visit);
    }
}

const char *const *worker_answer(Club *club, Lane lane, const char *server_language,
                                 const char *const inquiry[IN_COUNT]) {
    Visit *visit = arena_alloc(sizeof *visit);
    *visit = (Visit){.in = inquiry,
                     .lane = lane,
                     .server_language = server_language,
                     .subject = "",
                     .topics = "",
                     .pulses = "",
                     .caller = {.club = club,
                                .session = &visit->session,
                                .source = inquiry[IN_ADDRESS],
                                .error = &visit->error}};
    club_keep_reading(club, true);
    if (lane == LANE_PULSE)
        events_answer_with_pulses(visit);
    else
        answer_request(visit);
    club_keep_reading(club, false);
    return visit->out;
}

static bool receive_whole(Message *message) {
    Transfer transfer = TRANSFER_PARTIAL;
    while (transfer == TRANSFER_PARTIAL)
        transfer = message_receive(MESSAGE_SOCKET, message);
    return transfer == TRANSFER_WHOLE;
}

static bool send_whole(const Message *message) {
    Transfer transfer = TRANSFER_PARTIAL;
    for (size_t sent = 0; transfer == TRANSFER_PARTIAL;)
        transfer = message_send(MESSAGE_SOCKET, message, &sent);
    return transfer == TRANSFER_WHOLE;
}

int worker_run(Club *club, Lane lane, const char *server_language) {
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* or a long review would outlive a server that was killed */
    prctl(PR_SET_NAME, arena_printf("mastermind-%s", LANE_NAMES[lane]));
    signal(SIGXFSZ, SIG_IGN);
    if (lane == LANE_PASSWORD || lane == LANE_SOLVER)
        setpriority(PRIO_PROCESS, 0, SLOW_LANE_NICENESS);
    for (bool connected = true; connected;) {
        ArenaMark mark = arena_mark();
        Message question = {0};
        Message answer = {0};
        connected = receive_whole(&question);
        if (connected) {
            const char *inquiry[IN_COUNT];
            message_unpack(&question, inquiry, IN_COUNT);
            answer = message_pack(worker_answer(club, lane, server_language, inquiry), OUT_COUNT);
            connected = send_whole(&answer);
        }
        message_free(&question);
        message_free(&answer);
        arena_release(mark);
    }
    return EXIT_SUCCESS;
}
