/* Passwords: Argon2id hashes, the turns that bound their memory, and the hold after wrong ones.
 * Hashing is slow, so none of it runs inside a transaction. */
#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "club/internal.h"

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
    if (!failed(request->error))
        request->error->retry_after = SECOND;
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

static LoginFailures failures_of(Request *request, const Player *player) {
    action_begin_read(request);
    LoginFailures failures = store_login_failures(request->store, player->id, request->source);
    action_end(request);
    return failures;
}

/* How much longer the hold lasts, or 0. */
static Millis hold_left(const Request *request, LoginFailures failures) {
    Millis left = failures.latest + HOLD - request->now;
    return failures.count >= FAILURES_BEFORE_HOLD && left > 0 && left <= HOLD ? left : 0;
}

static void refuse_during_hold(Request *request, LoginFailures failures) {
    Millis left = hold_left(request, failures);
    if (!left || failed(request->error))
        return;
    error_set(request->error, ERR_THROTTLED, _("Too many wrong passwords. Try again in %d s."),
              (int)((left + SECOND - 1) / SECOND));
    request->error->retry_after = left;
}

typedef enum { TRY_WRONG, TRY_RIGHT, TRY_UNCHECKED } TryResult;

static void record_try(Request *request, const Player *player, TryResult result,
                       LoginFailures before) {
    action_begin_side_write(request);
    if (result == TRY_RIGHT)
        store_clear_login_failures(request->store, player->id, request->source);
    else if (result == TRY_WRONG)
        store_add_login_failure(request->store, player->id, request->source, request->now);
    else
        store_take_back_login_failure(request->store, player->id, request->source, before);
    action_end(request);
}

static bool read_base64(const char *text, uint8_t *bytes, size_t size) {
    size_t found = 0;
    return text &&
           sodium_base642bin(bytes, size, text, strlen(text), NULL, &found, NULL,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
           found == size;
}

static bool read_cost(char **costs, int64_t *cost) {
    const char *item = strsep(costs, ",");
    return item && strchr(item, '=') && text_to_number(strchr(item, '=') + 1, 1, INT32_MAX, cost);
}

/* crypto_pwhash_str_verify fails in the same way for a wrong password and for a lack of memory. So
 * the hash is made again from its standard form, "$argon2id$v=19$m=KIB,t=PASSES,p=1$SALT$HASH". */
static TryResult compare_with_hash(const char *stored, const char *password) {
    enum { COSTS = 3, SALT, HASH, PART_COUNT, HASH_SIZE = 32, KIB = 1024 };
    char *parts[PART_COUNT];
    char *rest = arena_copy(stored);
    for (size_t i = 0; i < PART_COUNT; i++)
        parts[i] = strsep(&rest, "$");
    int64_t memory = 0;
    int64_t passes = 0;
    uint8_t salt[crypto_pwhash_SALTBYTES];
    uint8_t right[HASH_SIZE];
    uint8_t made[HASH_SIZE];
    if (!read_cost(&parts[COSTS], &memory) || !read_cost(&parts[COSTS], &passes) ||
        !read_base64(parts[SALT], salt, sizeof salt) ||
        !read_base64(parts[HASH], right, sizeof right))
        return TRY_WRONG;
    password = text_compose(password);
    if (crypto_pwhash(made, sizeof made, password, strlen(password), salt, (uint64_t)passes,
                      (size_t)memory * KIB, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return TRY_UNCHECKED;
    return sodium_memcmp(made, right, sizeof made) == 0 ? TRY_RIGHT : TRY_WRONG;
}

/* The hold is looked at twice: before the turn, so that tries which must fail do not keep the
 * account's owner waiting; and within it, so that many at once cannot all slip past. */
bool password_verify(Request *request, const Player *player, const char *password) {
    if (!check_size(request, password))
        return false;
    if (!player->password_hash)
        return true;
    refuse_during_hold(request, failures_of(request, player));
    if (!*password || !take_turn(request, player->id))
        return false;
    LoginFailures before = failures_of(request, player);
    refuse_during_hold(request, before);
    /* Where strangers log in, a try counts as wrong before it is looked at. Otherwise a full disk
     * would give them endless ones. */
    bool counted_ahead = !request->rules.passwords_optional;
    if (counted_ahead)
        record_try(request, player, TRY_WRONG, before);
    TryResult result =
        failed(request->error) ? TRY_UNCHECKED : compare_with_hash(player->password_hash, password);
    if (counted_ahead ? result != TRY_WRONG
                      : result == TRY_WRONG || (result == TRY_RIGHT && before.count))
        record_try(request, player, result, before);
    store_end_turn(request->store);
    if (result == TRY_UNCHECKED)
        return refuse_for_load(request);
    return result == TRY_RIGHT && !failed(request->error);
}

/* A player who came with an import has no password yet, and must not stand in the way of a pupil
 * with that login name. Accents may be left out where a password then shows who was meant. */
static bool find_account(Store *store, const char *name, const char *password, Player *player) {
    if (!store_player_logging_in_as(store, name, player))
        return *password && store_player_but_for_accents(store, name, player) &&
               player->password_hash;
    if (player->locked)
        store_player_with_login(store, name, player);
    return !player->rival_level;
}

/* With no password given, only the owner is told more, who can read the whole club anyway. */
static bool refuse_without_password(Request *request, const Player *found, bool expects_newcomers) {
    if (request->rules.passwords_optional && !found)
        return REFUSE_WITH(request->error, ERR_BAD_LOGIN,
                           way_out(expects_newcomers ? WAY_REGISTER : WAY_CHECK_SPELLING, 0),
                           _("Nobody here has that name."));
    if (request->rules.passwords_optional && found->locked)
        return REFUSE_WITH(request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0),
                           _("That account has no password yet."));
    return REFUSE(request->error, ERR_BAD_LOGIN, _("A password is needed, and none was given."));
}

/* A refusal must not come sooner than a password can be checked. And for a visitor who may see no
 * names, a hold must look like any wrong password, since only an account can have one. */
bool password_authenticate(Request *request, const char *name, const char *password,
                           Player *player) {
    if (!argument_text(request->error, name) || !check_size(request, password))
        return false;
    action_begin_read(request);
    bool found = find_account(request->store, name, password, player);
    bool expects_newcomers = !found && settings_expect_newcomers(&request->settings);
    bool is_shut_out = auth_is_shut_out(request);
    bool hides_hold =
        is_shut_out && found &&
        hold_left(request, store_login_failures(request->store, player->id, request->source));
    action_end(request);

    bool can_log_in = found && !player->locked && !hides_hold &&
                      (player->password_hash || request->rules.passwords_optional);
    if (!*password && (!can_log_in || player->password_hash))
        return refuse_without_password(request, found ? player : NULL, expects_newcomers);
    if (!can_log_in)
        password_to_hash(request, 0, "a decoy");
    if (!can_log_in || !password_verify(request, player, password)) {
        if (is_shut_out &&
            request->error->retry_after > SECOND) /* The hold began during this try's wait. */
            error_clear(request->error);
        return REFUSE_WITH(
            request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0), "%s",
            is_shut_out
                ? _("The name or the password is wrong. After several wrong tries, wait a minute.")
                : _("The name or the password is wrong."));
    }
    if (!password_is_strong(password) && !request->rules.passwords_optional)
        return REFUSE(request->error, ERR_BAD_LOGIN,
                      _("Here you need a password of %d characters or more. Set one with passwd on "
                        "the club's own machine, or ask a teacher for one."),
                      PASSWORD_LENGTH_MIN);
    if (player->banned)
        return auth_refuse_banned(request, player);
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
