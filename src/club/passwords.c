/* Hashing and checking passwords, and the hold after wrong ones. */
#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "internal.h"
#include "mastermind/base/embedded.h"
#include "mastermind/club/accounts.h"

enum { HOSTED_PASSWORD_MIN = 8, FAILURES_BEFORE_HOLD = 5 };
#define HOLD MINUTE

static bool check_size(Club *club, const char *password) {
    return strlen(password) <= PASSWORD_SIZE_MAX ||
           REFUSE(club->error, ERR_TOO_LONG, _("A password has at most %d bytes."),
                  PASSWORD_SIZE_MAX);
}

bool is_long_enough_for_hosting(const char *password) {
    return text_length(text_compose(password)) >= HOSTED_PASSWORD_MIN;
}

bool check_new_password(Club *club, const char *password, bool for_hosting) {
    if (!check_size(club, password))
        return false;
    if (!text_is_clean(password))
        return REFUSE(club->error, ERR_BAD_PASSWORD,
                      _("A password must be UTF-8 text with no control characters."));
    if (for_hosting && !is_long_enough_for_hosting(password))
        return REFUSE(club->error, ERR_BAD_PASSWORD,
                      _("This club needs a password of %d characters or more."),
                      HOSTED_PASSWORD_MIN);
    return true;
}

static const char *random_word(Club *club) {
    const char *chosen = NULL;
    uint32_t count = 0;
    char *rest = arena_copy(embedded_text("data/password-words.txt", 0));
    for (const char *word = NULL; (word = strsep(&rest, " \n"));)
        if (*word &&
            club->setup.world.random_below(++count) == 0) /* each is as likely to be last */
            chosen = word;
    return chosen;
}

/* The digits are 2 to 9: a 0 or a 1 could be taken for a letter. */
const char *make_up_password(Club *club) {
    const char *password = arena_printf("%s-", random_word(club));
    password = arena_printf("%s%s-", password, random_word(club));
    for (int i = 0; i < 3; i++)
        password = arena_printf("%s%u", password, 2 + club->setup.world.random_below(8));
    return password;
}

static bool refuse_for_load(Club *club) {
    return REFUSE(club->error, ERR_THROTTLED,
                  _("The machine is too busy to check a password. Try again in a moment."));
}

/* A hash takes 64 MiB, so a class that logs in at once takes turns. */
static bool take_turn(Club *club, Id account) {
    return !failed(club->error) &&
           ((sodium_init() >= 0 && store_take_hashing_turn(club->store, account)) ||
            refuse_for_load(club));
}

const char *hash_password(Club *club, Id account, const char *password) {
    if (!*password || !take_turn(club, account))
        return NULL;
    password = text_compose(password);
    char *hash = arena_alloc(crypto_pwhash_STRBYTES);
    int result =
        crypto_pwhash_str_alg(hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    store_end_turn(club->store);
    return result == 0 || refuse_for_load(club) ? hash : NULL;
}

/* Refuses during a hold. Returns how many wrong passwords there have been. */
static int64_t check_hold(Club *club, const Player *player) {
    begin_read(club);
    LoginFailures failures = store_login_failures(club->store, player->id, club->setup.source);
    Millis left = failures.latest + HOLD - club->now;
    if (failures.count >= FAILURES_BEFORE_HOLD && left > 0 && left <= HOLD)
        error_set(club->error, ERR_THROTTLED, _("Too many wrong passwords. Try again in %d s."),
                  (int)((left + SECOND - 1) / SECOND));
    finish(club, NULL);
    return failures.count;
}

static void record_attempt(Club *club, const Player *player, bool right) {
    begin_write(club);
    if (right)
        store_clear_login_failures(club->store, player->id, club->setup.source);
    else
        store_add_login_failure(club->store, player->id, club->setup.source, club->now);
    finish(club, NULL);
}

static bool matches_hash(Club *club, const char *hash, const char *password) {
    password = text_compose(password);
    errno = 0;
    if (crypto_pwhash_str_verify(hash, password, strlen(password)) == 0)
        return true;
    return errno == ENOMEM && refuse_for_load(club);
}

/* The hold is looked at twice: before the turn, so that tries which must fail do not keep the
 * account's owner waiting; and within it, so that many at once cannot all slip past. */
bool verify_password(Club *club, const Player *player, const char *password) {
    if (!player->password_hash)
        return true;
    if (!check_size(club, password))
        return false;
    check_hold(club, player);
    if (!*password)
        error_set(club->error, ERR_BAD_LOGIN, _("%s has a password, and none was given."),
                  player->name);
    if (!take_turn(club, player->id))
        return false;
    int64_t failures = check_hold(club, player);
    /* A guest's try is counted before it is looked at, or a full disk would give them endless ones.
     */
    bool counted = club->setup.hosted;
    if (counted)
        record_attempt(club, player, false);
    bool right = !failed(club->error) && matches_hash(club, player->password_hash, password);
    if (right ? counted || failures : !counted)
        record_attempt(club, player, right);
    store_end_turn(club->store);
    if (!right)
        error_set(club->error, ERR_BAD_LOGIN, _("That is not the password of %s."), player->name);
    return !failed(club->error);
}
