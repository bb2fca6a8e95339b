/* Addresses: telling one client from another by its IP address, and escaping text for a link. */
#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "mastermind/base.h"

/* Proxies write "192.0.2.1:4711" and "[2001:db8::1]:4711", and a local address may end in "%eth0".
 */
static const char *without_port(const char *text) {
    if (*text == '[')
        return arena_copy_bytes(text + 1, strcspn(text + 1, "%]"));
    bool is_ipv4 = strchr(text, ':') == strrchr(text, ':');
    return arena_copy_bytes(text, strcspn(text, is_ipv4 ? ":" : "%"));
}

const char *address_network(const char *text) {
    enum { IPV4_AT = 12, PREFIX_SIZE = 8 };
    const char *host = without_port(text);
    char *network = arena_alloc(INET6_ADDRSTRLEN);
    struct in6_addr address;
    if (inet_pton(AF_INET, host, &address) == 1)
        return host;
    if (inet_pton(AF_INET6, host, &address) != 1)
        return NULL;
    if (IN6_IS_ADDR_V4MAPPED(&address))
        return inet_ntop(AF_INET, address.s6_addr + IPV4_AT, network, INET6_ADDRSTRLEN);
    memset(address.s6_addr + PREFIX_SIZE, 0, sizeof address - PREFIX_SIZE);
    return inet_ntop(AF_INET6, &address, network, INET6_ADDRSTRLEN);
}

const char *url_encode_but(const char *text, const char *also_plain) {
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
