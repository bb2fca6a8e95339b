#include "club/accounts/passwords.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/files/embedded.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/store/connection/turns.h"

enum { FAILURES_BEFORE_HOLD = 5 };
#define HOLD MINUTE

static bool check_size(Request *request, const char *password) {
    if (!password)
        return argument_refuse_missing(request->error);
    return strlen(password) <= PASSWORD_SIZE_MAX ||
           REFUSE(request->error, ERR_TOO_LONG, _("A password has at most %d bytes."),
                  PASSWORD_SIZE_MAX);
}

static bool password_is_strong(const char *password) {
    return text_length(text_compose(password)) >= PASSWORD_LENGTH_MIN;
}

bool password_check_new(Request *request, const char *password, bool must_be_strong) {
    if (!check_size(request, password))
        return false;
    if (!text_is_clean(password))
        return REFUSE(request->error, ERR_BAD_PASSWORD,
                      _("A password must be UTF-8 text with no control characters."));
    if (must_be_strong && !password_is_strong(password))
        return REFUSE(request->error, ERR_BAD_PASSWORD,
                      _("This club needs a password of %d characters or more."),
                      PASSWORD_LENGTH_MIN);
    return true;
}

static const char *random_word(Request *request) {
    const char *chosen = NULL;
    uint32_t count = 0;
    char *rest = arena_copy(embedded_text("data/password-words.txt", 0));
    for (const char *word = NULL; (word = strsep(&rest, " \n"));)
        if (*word && request->world.random_below(++count) == 0) /* each is as likely to be last */
            chosen = word;
    return chosen;
}

/* The digits are 2 to 9: a 0 or a 1 could be taken for a letter. */
const char *password_make_up(Request *request) {
    const char *password = arena_printf("%s-", random_word(request));
    password = arena_printf("%s%s-", password, random_word(request));
    for (int i = 0; i < 3; i++)
        password = arena_printf("%s%u", password, 2 + request->world.random_below(8));
    return password;
}

static bool refuse_for_load(Request *request) {
    return REFUSE(request->error, ERR_THROTTLED,
                  _("The machine is too busy to check a password. Try again in a moment."));
}

/* A hash takes 64 MiB, so a class that logs in at once takes turns. */
static bool take_turn(Request *request, Id account) {
    return !failed(request->error) &&
           ((sodium_init() >= 0 && store_take_hashing_turn(request->store, account)) ||
            refuse_for_load(request));
}

const char *password_to_hash(Request *request, Id account, const char *password) {
    if (!*password || !take_turn(request, account))
        return NULL;
    password = text_compose(password);
    char *hash = arena_alloc(crypto_pwhash_STRBYTES);
    int result =
        crypto_pwhash_str_alg(hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    store_end_turn(request->store);
    return result == 0 || refuse_for_load(request) ? hash : NULL;
}

/* Refuses during a hold. Returns how many wrong passwords there have been. */
static int64_t check_hold(Request *request, const Player *player) {
    action_begin_read(request);
    LoginFailures failures = store_login_failures(request->store, player->id, request->source);
    Millis left = failures.latest + HOLD - request->now;
    if (failures.count >= FAILURES_BEFORE_HOLD && left > 0 && left <= HOLD)
        error_set(request->error, ERR_THROTTLED, _("Too many wrong passwords. Try again in %d s."),
                  (int)((left + SECOND - 1) / SECOND));
    action_end(request);
    return failures.count;
}

static void record_attempt(Request *request, const Player *player, bool right) {
    action_begin_write(request);
    if (right)
        store_clear_login_failures(request->store, player->id, request->source);
    else
        store_add_login_failure(request->store, player->id, request->source, request->now);
    action_end(request);
}

static bool matches_hash(Request *request, const char *hash, const char *password) {
    password = text_compose(password);
    request->has_checked_password = true;
    errno = 0;
    if (crypto_pwhash_str_verify(hash, password, strlen(password)) == 0)
        return true;
    return errno == ENOMEM && refuse_for_load(request);
}

/* The hold is looked at twice: before the turn, so that tries which must fail do not keep the
 * account's owner waiting; and within it, so that many at once cannot all slip past. */
bool password_verify(Request *request, const Player *player, const char *password) {
    if (!check_size(request, password))
        return false;
    if (!player->password_hash)
        return true;
    check_hold(request, player);
    if (!*password)
        error_set(request->error, ERR_BAD_LOGIN, _("%s has a password, and none was given."),
                  player->name);
    if (!take_turn(request, player->id))
        return false;
    int64_t failures = check_hold(request, player);
    /* Where strangers log in, a try counts as wrong before it is looked at. Otherwise a full disk
     * would give them endless ones. */
    bool counted_ahead = !request->rules.passwords_optional;
    if (counted_ahead)
        record_attempt(request, player, false);
    bool right = !failed(request->error) && matches_hash(request, player->password_hash, password);
    bool must_clear = right && (counted_ahead || failures > 0);
    bool must_count = !right && !counted_ahead;
    if (must_clear || must_count)
        record_attempt(request, player, right);
    store_end_turn(request->store);
    if (!right)
        error_set_with(request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0),
                       _("That is not the password of %s."), player->name);
    return !failed(request->error);
}

/* Accents may be left out where a password then shows who was meant. */
static bool find_account(Store *store, const char *name, const char *password, Player *player) {
    if (store_player_logging_in_as(store, name, player))
        return !player->rival_level;
    return *password && store_player_but_for_accents(store, name, player) && player->password_hash;
}

bool password_authenticate(Request *request, const char *name, const char *password,
                           Player *player) {
    if (!argument_text(request->error, name) || !check_size(request, password))
        return false;
    action_begin_read(request);
    bool found = find_account(request->store, name, password, player);
    bool should_register = !found && store_expects_newcomers(request->store);
    action_end(request);
    if (!found)
        return REFUSE_WITH(request->error, ERR_BAD_LOGIN,
                           way_out(should_register ? WAY_REGISTER : WAY_CHECK_SPELLING, 0),
                           _("Nobody here is called \"%s\"."), text_excerpt(name));
    if (!password_verify(request, player, password))
        return false;
    bool is_weak = !player->password_hash || !password_is_strong(password);
    if (player->locked)
        return REFUSE(request->error, ERR_BAD_LOGIN,
                      _("%s needs a new password. Ask a teacher or the club's owner to reset it."),
                      player->name);
    if (is_weak && !request->rules.passwords_optional)
        return REFUSE(request->error, ERR_BAD_LOGIN,
                      _("Here %s needs a password of %d characters or more. Set one with passwd on "
                        "the club's own machine, or ask a teacher for one."),
                      player->name, PASSWORD_LENGTH_MIN);
    if (player->banned)
        return seat_refuse_banned(request, player);
    return !failed(request->error);
}

const char *password_draw_key(Request *request, size_t digits) {
    char *key = arena_alloc(digits + 1);
    for (size_t i = 0; i < digits; i++)
        key[i] = "0123456789abcdef"[request->world.random_below(16)];
    return key;
}

const char *password_digest_of_key(const char *key) {
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)key, strlen(key));
    size_t size = 2 * sizeof hash + 1;
    return sodium_bin2hex(arena_alloc(size), size, hash, sizeof hash);
}
