/* What is printed to a stream, as a string. */
#pragma once

#include <stdio.h>

/* It must stay where it is until it is ended. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Capture;

FILE *capture_begin(Capture *capture);
/* Closes the stream. The text is in the arena. */
const char *capture_end(Capture *capture);
