/* Telling one client from another by its IP address. */
#pragma once

/* The same text for all the ways in which one client can appear: with a port or without, in any
 * spelling, and for IPv6 anywhere in the /64 that one subscriber is given. It is in the arena, and
 * NULL for what is no address. */
const char *address_network(const char *text);
