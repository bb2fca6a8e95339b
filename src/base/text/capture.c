#include "mastermind/base/text/capture.h"

#include <stdlib.h>

#include "mastermind/base/arena.h"

FILE *capture_begin(Capture *capture) {
    *capture = (Capture){0};
    capture->stream = open_memstream(&capture->bytes, &capture->size);
    if (!capture->stream)
        abort(); /* there is no memory left */
    return capture->stream;
}

const char *capture_end(Capture *capture) {
    fclose(capture->stream);
    const char *text = arena_copy_bytes(capture->bytes, capture->size);
    free(capture->bytes);
    return text;
}
