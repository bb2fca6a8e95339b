#include "club/internal.h"
#include "club/maintenance/maintenance.h"
#include "fuzz.h"
#include "mastermind/text.h"

/* Whatever is imported must export as a line that imports to the same points. */
static void try_input(const char *text, size_t size, Error *error) {
    FILE *file = fmemopen((void *)text, size + !size, "r");
    Decoder *decoder = decoder_open(file, NULL, error);
    ExportedGame game;
    ExportedGame again;
    for (const char *line = NULL; (line = decoder_next_line(decoder, 1000, error)) &&
                                  export_line_read(line, &game, error);) {
        assert(export_line_read(json_line(game_to_json(&game.record, SIGHT_ALL)), &again, error));
        assert(game_points(&game.record.game) == game_points(&again.record.game));
    }
    decoder_close(decoder);
    fclose(file);
}
