/* A request may come with a key. The transaction that does what it asks stores that key too, so
 * either both are on the disk or neither is. When the key comes again, the stored answer is given,
 * and nothing is run. A request that was refused, or that changed nothing, stores no key.
 *
 * An answer may hold a token, new passwords or a secret code. So it is encrypted, under a hash of
 * the sender's secret, the key and the request, none of which is stored. Only the same request from
 * the same sender can open it, and one that cannot is known to be another. */
#include <sodium.h>
#include <string.h>

#include "club/internal.h"

enum {
    KEY_SIZE = crypto_secretbox_KEYBYTES,
    NONCE_SIZE = crypto_secretbox_NONCEBYTES,
    BASE64 = sodium_base64_VARIANT_ORIGINAL
};

static const char *id_of(const Submission *submission) {
    return password_digest_of_key(
        arena_printf("%zu %s %s", strlen(submission->sender), submission->sender, submission->key));
}

static void derive_encryption_key(const Submission *submission, uint8_t key[KEY_SIZE]) {
    const char *secret =
        arena_printf("%s %s %s", submission->sender, submission->key, submission->content);
    crypto_generichash(key, KEY_SIZE, (const uint8_t *)secret, strlen(secret), NULL, 0);
}

/* The nonce and then the box, in base64. */
static const char *encrypt(const Submission *submission, const char *text) {
    uint8_t key[KEY_SIZE];
    derive_encryption_key(submission, key);
    size_t size = NONCE_SIZE + crypto_secretbox_MACBYTES + strlen(text);
    uint8_t *bytes = arena_alloc(size);
    randombytes_buf(bytes, NONCE_SIZE);
    crypto_secretbox_easy(bytes + NONCE_SIZE, (const uint8_t *)text, strlen(text), bytes, key);
    size_t room = sodium_base64_encoded_len(size, BASE64);
    return sodium_bin2base64(arena_alloc(room), room, bytes, size, BASE64);
}

/* NULL if it was encrypted for another request. */
static const char *decrypt(const Submission *submission, const char *encrypted) {
    uint8_t key[KEY_SIZE];
    derive_encryption_key(submission, key);
    size_t room = strlen(encrypted);
    uint8_t *bytes = arena_alloc(room);
    char *text = arena_alloc(room);
    size_t size = 0;
    if (sodium_base642bin(bytes, room, encrypted, room, NULL, &size, NULL, BASE64) != 0 ||
        size < NONCE_SIZE)
        return NULL;
    return crypto_secretbox_open_easy((uint8_t *)text, bytes + NONCE_SIZE, size - NONCE_SIZE, bytes,
                                      key) == 0
               ? text
               : NULL;
}

static bool refuse_as_done(Request *request) {
    return REFUSE(request->error, ERR_ALREADY_PLAYED,
                  _("That has been done already. Look at how things stand."));
}

const char *request_key_store(Request *request, const json_t *reply) {
    const Submission *submission = request->submission;
    if (!submission || !submission->key || submission->recorded_answer || failed(request->error))
        return NULL;
    const char *answer = reply ? json_line(reply) : "";
    if (!store_add_request_key(request->store, id_of(submission), encrypt(submission, answer),
                               request->now))
        refuse_as_done(request);
    return answer;
}

json_t *club_recall_answer(Request *request) {
    const Submission *submission = request->submission;
    if (!submission->key)
        return NULL;
    action_begin_read(request);
    const char *encrypted = store_request_answer(request->store, id_of(submission), request->now);
    if (!action_end(request) || !encrypted)
        return NULL;
    const char *answer = decrypt(submission, encrypted);
    if (!answer)
        return REFUSE_NULL(request->error, ERR_KEY_REUSED,
                           _("That key has been used for another request."));
    /* A process that was killed just after its commit has left no answer. */
    return *answer || refuse_as_done(request) ? json_loads(answer, 0, NULL) : NULL;
}

void club_record_answer(Request *request, const json_t *reply) {
    const Submission *submission = request->submission;
    const char *answer = submission->recorded_answer ? json_line(reply) : NULL;
    if (!answer || strcmp(answer, submission->recorded_answer) == 0)
        return;
    action_begin_light_write(request);
    store_save_request_answer(request->store, id_of(submission), encrypt(submission, answer));
    action_end(request);
}
