#include "web/worker/events.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/capture.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "web/worker/cookies.h"
#include "web/worker/routes.h"

/* A visitor's stream, which follows no session, ends when sign-up is closed. */
static void shut_out_visitors(Visit *visit, const json_t *subscriptions, json_t *pulses) {
    if (!pulses || club_admit(club_request(&visit->caller)) ||
        visit->error.code != ERR_LOGIN_REQUIRED)
        return;
    error_clear(&visit->error);
    for (size_t i = 0; i < json_array_size(pulses); i++)
        if (!strstr(json_string_value(json_array_get(subscriptions, i)), "session:"))
            json_array_set(pulses, i, json_null());
}

void events_answer_with_pulses(Visit *visit) {
    static int64_t version;
    bool wants_all = *visit->in[IN_METHOD];
    if (wants_all)
        version = 0;
    json_t *subscriptions = json_array();
    char *rest = arena_copy(visit->in[IN_BODY]);
    for (const char *line = NULL; (line = strsep(&rest, "\n")) && *line;)
        json_array_append(subscriptions, json_text(line));
    json_t *pulses = club_pulses(club_request(&visit->caller), subscriptions, &version);
    shut_out_visitors(visit, subscriptions, pulses);
    if (failed(&visit->error))
        version = 0;
    Capture lines;
    FILE *out = capture_begin(&lines);
    FOR_EACH_JSON (pulse, pulses)
        fprintf(out, "%s\n", json_is_string(pulse) ? json_string_value(pulse) : "");
    visit->out[OUT_BODY] = capture_end(&lines);
}

void events_answer_with_subscription(Visit *visit) {
    cookies_begin_visit(visit);
    const char *asked = form_value(visit->query, "topics");
    const char *own = visit->kept.id ? arena_printf("session:%lld", (long long)visit->kept.id) : "";
    const char *subscription = asked ? text_listing(own, ",", asked) : own;
    bool in_bounds = !asked || (strlen(asked) <= NAME_SIZE && !strcasestr(asked, "session"));
    const json_t *pulses =
        club_admit(club_request(&visit->caller)) && in_bounds
            ? club_pulses(club_request(&visit->caller), json_pack("[s]", subscription), NULL)
            : NULL;
    if (!json_is_string(json_array_get(pulses, 0)))
        error_set(&visit->error, ERR_NOT_FOUND, _("There is no such page."));
    if (failed(&visit->error)) {
        route_answer_with_error(visit);
        return;
    }
    visit->out[OUT_SUBSCRIPTION] = subscription;
    visit->out[OUT_ACCOUNT] = own;
}
