/* What the server and its workers both need: the messages between them, and the parts of HTTP
 * that are only text. */
#include <ctype.h>
#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>

#include "web/exchange.h"

/* ---- Messages ---- */

const char *const LANE_NAMES[LANE_COUNT] = {"quick", "password", "solver", "pulse"};

enum { USUAL_SIZE = 16 * 1024 };

Message message_pack(const char *const strings[], size_t count) {
    size_t size = sizeof size;
    for (size_t i = 0; i < count; i++)
        size += (strings[i] ? strlen(strings[i]) : 0) + 1;
    Message message = {memory_reallocate(NULL, size, 1), size, size};
    char *end = mempcpy(message.bytes, &size, sizeof size);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, strings[i] ? strings[i] : "") + 1;
    return message;
}

void message_unpack(const Message *message, const char *strings[], size_t count) {
    size_t at = sizeof message->size;
    for (size_t i = 0; i < count; i++) {
        bool present = at < message->size && memchr(message->bytes + at, '\0', message->size - at);
        strings[i] = present ? message->bytes + at : "";
        at += strlen(strings[i]) + 1;
    }
}

static Transfer after_failure(void) {
    return errno == EAGAIN || errno == EINTR ? TRANSFER_PARTIAL : TRANSFER_BROKEN;
}

Transfer message_send(int socket, const Message *message, size_t *sent) {
    ssize_t size = send(socket, message->bytes + *sent, message->size - *sent, MSG_NOSIGNAL);
    if (size < 0)
        return after_failure();
    *sent += (size_t)size;
    return *sent == message->size ? TRANSFER_WHOLE : TRANSFER_PARTIAL;
}

/* SIZE_MAX until enough has come to tell. */
static size_t whole_size(const Message *message) {
    size_t size = SIZE_MAX;
    if (message->size >= sizeof size)
        memcpy(&size, message->bytes, sizeof size);
    return size;
}

/* Neither side speaks out of turn, so a read never runs on into the next message. */
Transfer message_receive(int socket, Message *message) {
    if (message->size == message->room) {
        message->room = message->room ? whole_size(message) : USUAL_SIZE;
        message->bytes = memory_reallocate(message->bytes, message->room, 1);
    }
    ssize_t size = recv(socket, message->bytes + message->size, message->room - message->size, 0);
    if (size <= 0)
        return size == 0 ? TRANSFER_BROKEN : after_failure();
    message->size += (size_t)size;
    return message->size >= whole_size(message) ? TRANSFER_WHOLE : TRANSFER_PARTIAL;
}

void message_free(Message *message) {
    free(message->bytes);
    *message = (Message){0};
}

/* ---- Headers ---- */

/* From 0 to 1000, of an item such as "ca-ES;q=0.9". */
static int quality_of(const char *item) {
    const char *value = strstr(item, "q=");
    if (!value || value[2] != '0')
        return 1000;
    int quality = 0;
    const char *digit = value[3] == '.' ? value + 4 : "";
    for (int unit = 100; unit && isdigit((unsigned char)*digit); unit /= 10)
        quality += unit * (*digit++ - '0');
    return quality;
}

const char *headers_language(const char *accepted) {
    const char *best = NULL;
    int best_quality = 0;
    char *rest = arena_copy(accepted);
    for (const char *item = NULL; (item = strsep(&rest, ","));) {
        item += strspn(item, " \t");
        const char *code = language_find(arena_copy_bytes(item, strcspn(item, "; \t")));
        if (code && quality_of(item) > best_quality) {
            best = code;
            best_quality = quality_of(item);
        }
    }
    return best;
}

bool headers_accept_gzip(const char *encodings) {
    const char *item = strcasestr(encodings, "gzip");
    return item && quality_of(arena_copy_bytes(item, strcspn(item, ","))) > 0;
}

/* Browsers send Sec-Fetch-Site only under TLS or to loopback, and Origin with every form. */
bool headers_are_cross_site(const char *fetch_site, const char *origin, const char *host) {
    if (*fetch_site)
        return strcmp(fetch_site, "same-origin") != 0 && strcmp(fetch_site, "none") != 0;
    if (!*origin)
        return false;
    const char *scheme_end = strstr(origin, "://");
    if (!scheme_end)
        return true;
    const char *sender = scheme_end + strlen("://");
    return strcspn(sender, "/") != strlen(host) || strncasecmp(sender, host, strlen(host)) != 0;
}

const char *headers_login_cookies(const char *found, const char *header) {
    enum { FOUND_SIZE_MAX = 2048 }; /* Each is looked up, and this is room for twenty clubs. */
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789-=";
    char *rest = arena_copy(header);
    for (const char *cookie = NULL; (cookie = strsep(&rest, ";"));) {
        cookie = text_squeeze(cookie);
        bool is_ours = strncmp(cookie, HEADERS_COOKIE_PREFIX, strlen(HEADERS_COOKIE_PREFIX)) == 0 &&
                       strchr(cookie, '=') && !cookie[strspn(cookie, PLAIN)];
        if (is_ours && strlen(found) + strlen(cookie) < FOUND_SIZE_MAX)
            found = text_listing(found, ";", cookie);
    }
    return found;
}

const char *headers_bearer(const char *authorization) {
    static const char SCHEME[] = "Bearer ";
    if (strncasecmp(authorization, SCHEME, strlen(SCHEME)) != 0)
        return "";
    authorization += strlen(SCHEME);
    return authorization + strspn(authorization, " ");
}

const char *headers_last_item(const char *list) {
    const char *comma = strrchr(list, ',');
    char *item = arena_copy(text_squeeze(comma ? comma + 1 : list));
    text_scrub(item);
    return item;
}

unsigned headers_status_of(ErrorCode code) {
    switch (code) {
    case ERR_NONE: return 200;
    case ERR_LOGIN_REQUIRED:
    case ERR_BAD_LOGIN: return 401;
    case ERR_FORBIDDEN:
    case ERR_SEALED:
    case ERR_PRACTICE_ONLY: return 403;
    case ERR_NOT_FOUND: return 404;
    case ERR_NAME_TAKEN:
    case ERR_GAME_OPEN:
    case ERR_NO_GAME:
    case ERR_ALREADY_PLAYED:
    case ERR_CLOSED: return 409;
    case ERR_TOO_LONG:
    case ERR_TOO_LARGE: return 413;
    case ERR_KEY_REUSED: return 422;
    case ERR_THROTTLED: return 429;
    case ERR_STORAGE: return 503;
    default: return 400;
    }
}

/* ---- URLs and forms ---- */

static const char *refuse_encoding(Error *error) {
    error_set(error, ERR_USAGE,
              _("The address or the form is not written as a browser would write it."));
    return "";
}

static const char *decode(const char *text, size_t size, char plus, Error *error) {
    char *decoded = arena_alloc(size + 1);
    char *out = decoded;
    for (const char *end = text + size; text < end; out++) {
        *out = *text++;
        if (*out == '+') {
            *out = plus;
        } else if (*out == '%') {
            if (end - text < 2 || !isxdigit((unsigned char)text[0]) ||
                !isxdigit((unsigned char)text[1]))
                return refuse_encoding(error);
            *out = (char)strtol((char[]){text[0], text[1], '\0'}, NULL, 16);
            text += 2;
        }
    }
    if (decoded + strlen(decoded) != out || !text_is_clean(decoded))
        error_set(error, ERR_USAGE, _("\"%s\" has a control character, or is not UTF-8."), "…");
    return failed(error) ? "" : decoded;
}

const char *url_decode_path(const char *path, Error *error) {
    return *path == '/' ? decode(path, strcspn(path, "?"), '+', error) : refuse_encoding(error);
}

Form url_decode_form(const char *text, Error *error) {
    Form form = {0};
    while (*text && !failed(error)) {
        size_t size = strcspn(text, "&");
        size_t name_size = strcspn(text, "=&");
        size_t value_at = MIN(name_size + 1, size);
        words_add(&form.names, decode(text, name_size, ' ', error));
        words_add(&form.values, decode(text + value_at, size - value_at, ' ', error));
        text += text[size] ? size + 1 : size;
        if (form.names.count > FORM_FIELDS_MAX)
            refuse_encoding(error);
    }
    return failed(error) ? (Form){0} : form;
}

const char *form_value(Form form, const char *name) {
    for (size_t i = 0; i < form.names.count; i++)
        if (strcmp(form.names.items[i], name) == 0)
            return *form.values.items[i] ? form.values.items[i] : NULL;
    return NULL;
}

const char *form_choice(Form form) {
    const char *choice = form_value(form, "choice");
    if (choice)
        return choice;
    const char *joined = "";
    for (size_t i = 0; i < form.names.count; i++)
        if (strncmp(form.names.items[i], "part", strlen("part")) == 0)
            joined = text_listing(joined, "", form.values.items[i]);
    return joined;
}

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

const char *url_encode_upload(Bytes upload) {
    size_t room = sodium_base64_encoded_len(upload.size, BASE64);
    return sodium_bin2base64(arena_alloc(room), room, (const unsigned char *)upload.bytes,
                             upload.size, BASE64);
}

const char *url_random_key(void) {
    uint8_t bytes[16];
    if (sodium_init() < 0)
        abort(); /* There is no random source, and a key that could be guessed would be worse. */
    randombytes_buf(bytes, sizeof bytes);
    return sodium_bin2hex(arena_alloc(2 * sizeof bytes + 1), 2 * sizeof bytes + 1, bytes,
                          sizeof bytes);
}

const char *url_with_data(const char *type, Bytes file) {
    size_t room = sodium_base64_encoded_len(file.size, sodium_base64_VARIANT_ORIGINAL);
    return arena_printf("data:%s;base64,%s", type,
                        sodium_bin2base64(arena_alloc(room), room,
                                          (const unsigned char *)file.bytes, file.size,
                                          sodium_base64_VARIANT_ORIGINAL));
}

Bytes url_decode_upload(const char *text, Error *error) {
    size_t length = strlen(text);
    char *bytes = arena_alloc(length + 1);
    size_t size = 0;
    if (sodium_base642bin((unsigned char *)bytes, length, text, length, NULL, &size, NULL,
                          BASE64) != 0)
        refuse_encoding(error);
    bytes[size] = '\0';
    return (Bytes){bytes, size};
}

const char *url_with(const char *url, const char *name, const char *value) {
    if (!value)
        return url;
    return arena_printf("%s%c%s=%s", url, strchr(url, '?') ? '&' : '?', url_encode(name),
                        url_encode(value));
}

const char *url_of_path(const char *path) {
    return arena_printf("/%s", url_encode_but(path + strspn(path, "/"), "/+"));
}

bool url_is_this_machine(const char *host) {
    static const char *const STARTS[] = {"localhost", "127.", "[::1]"};
    for (size_t i = 0; i < COUNT(STARTS); i++)
        if (strncmp(host, STARTS[i], strlen(STARTS[i])) == 0)
            return true;
    return false;
}

/* ---- Assets ---- */

#define PREFIX "/static/"

static const char *version(void) {
    static char text[sizeof "ffffffff"];
    if (!*text) {
        uint32_t hash = 0;
        for (const EmbeddedFile *file = ASSET_FILES; file->path; file++)
            for (size_t i = 0; i < file->size; i++)
                hash = hash * 31 + (unsigned char)file->text[i];
        snprintf(text, sizeof text, "%08x", hash);
    }
    return text;
}

const char *asset_url(const char *name) {
    return arena_printf(PREFIX "%s/%s", version(), name);
}

static const char *type_of(const char *name) {
    static const char *const TYPES[][2] = {{".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".png", "image/png"},
                                           {".svg", "image/svg+xml"},
                                           {".webmanifest", "application/manifest+json"}};
    for (size_t i = 0; i < COUNT(TYPES); i++)
        if (strcmp(strrchr(name, '.'), TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "application/octet-stream";
}

Asset asset_at(const char *path) {
    if (strncmp(path, PREFIX, strlen(PREFIX)) != 0)
        return (Asset){0};
    const char *name = strrchr(path, '/') + 1;
    for (const EmbeddedFile *file = ASSET_FILES; file->path; file++)
        if (strcmp(strrchr(file->path, '/') + 1, name) == 0)
            return (Asset){file->text, file->size, type_of(name),
                           strcmp(path, asset_url(name)) == 0};
    return (Asset){0};
}
