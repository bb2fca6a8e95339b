#include "web/exchange/url.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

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

static const char *encode(const char *text, const char *also_plain) {
    char *encoded = arena_alloc(3 * strlen(text) + 1);
    for (char *out = encoded; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if ((byte < 0x80 && isalnum(byte)) || strchr("-._~", byte) || strchr(also_plain, byte))
            *out++ = *text;
        else
            out += snprintf(out, sizeof "%FF", "%%%02X", byte);
    }
    return encoded;
}

const char *url_encode(const char *text) {
    return encode(text, "");
}

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

const char *url_encode_upload(Upload upload) {
    size_t room = sodium_base64_encoded_len(upload.size, BASE64);
    return sodium_bin2base64(arena_alloc(room), room, (const unsigned char *)upload.bytes,
                             upload.size, BASE64);
}

const char *url_random_key(void) {
    char bytes[18];
    if (sodium_init() < 0)
        abort(); /* There is no random source, and a key that could be guessed would be worse. */
    randombytes_buf(bytes, sizeof bytes);
    return url_encode_upload((Upload){bytes, sizeof bytes});
}

Upload url_decode_upload(const char *text, Error *error) {
    size_t length = strlen(text);
    char *bytes = arena_alloc(length + 1);
    size_t size = 0;
    if (sodium_base642bin((unsigned char *)bytes, length, text, length, NULL, &size, NULL,
                          BASE64) != 0)
        refuse_encoding(error);
    bytes[size] = '\0';
    return (Upload){bytes, size};
}

const char *url_with(const char *url, const char *name, const char *value) {
    if (!value)
        return url;
    return arena_printf("%s%c%s=%s", url, strchr(url, '?') ? '&' : '?', url_encode(name),
                        url_encode(value));
}

const char *url_of_path(const char *path) {
    return arena_printf("/%s", encode(path + strspn(path, "/"), "/+"));
}
