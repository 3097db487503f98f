#include "answer.h"

#include "output/digits.h"
#include "output/output.h"

/* What the answers for one file start with. */
typedef struct {
    Slice file; /* It is empty if no file is shown. */
    bool has_line;
    size_t room; /* for all that put_origin may store */

    /* The next answer's line mostly differs from the last one's only in its last digit. */
    uint64_t tens;
    char digits[NUMBER_ROOM];
    size_t width;
} Origin;

static Origin origin_of(const Settings *settings, const Input *input) {
    const Slice file = slice_of(shows_file(settings) ? input->label : "");
    return (Origin){file, settings->given[OPTION_LINE_NUMBER] != NULL,
                    file.length + NUMBER_ROOM + strlen(":: "), .tens = UINT64_MAX};
}

static char *put_line_number(char *end, Origin *origin, uint64_t line) {
    if (line / 10 != origin->tens) {
        origin->tens = line / 10;
        origin->width = (size_t)(put_number(origin->digits, line) - origin->digits);
    }
    memcpy(end, origin->digits, NUMBER_ROOM);
    end += origin->width;
    end[-1] = (char)('0' + line % 10);
    return end;
}

static char *put_origin(char *end, Origin *origin, uint64_t line) {
    if (origin->file.length)
        end = put_text(put_text(end, origin->file), slice_of(":"));
    if (origin->has_line)
        end = put_text(put_line_number(end, origin, line), slice_of(":"));
    return origin->file.length || origin->has_line ? put_text(end, slice_of(" ")) : end;
}

void print_origin(const Answer *answer) {
    Origin origin = origin_of(answer->settings, answer->input);
    output_commit(put_origin(output_room(origin.room), &origin, answer->game->line));
}

enum { SHORT_LINE = 16 };

/* A short name and its line end are stored in one step of known length, which needs no call. */
__attribute__((flatten)) void print_winners(const Settings *settings, const Input *input,
                                            const Game *games, const stonegame_player *winners,
                                            size_t count) {
    const Slice *names = settings->format.names;
    Origin origin = origin_of(settings, input);
    if (most(names[0].length, names[1].length) >= SHORT_LINE) {
        for (size_t i = 0; i < count; i++) {
            print_origin(&(Answer){settings, input, &games[i], winners[i]});
            print("%.*s\n", SLICE(names[winners[i]]));
        }
        return;
    }
    char lines[2][SHORT_LINE] = {{0}};
    const size_t lengths[] = {names[0].length + 1, names[1].length + 1};
    *put_text(lines[0], names[0]) = '\n';
    *put_text(lines[1], names[1]) = '\n';
    char *end = output_room(count * (origin.room + SHORT_LINE));
    const bool has_origin = origin.file.length || origin.has_line;
    for (size_t i = 0; i < count; i++) {
        if (has_origin)
            end = put_origin(end, &origin, games[i].line);
        memcpy(end, lines[winners[i]], SHORT_LINE);
        end += lengths[winners[i]];
    }
    output_commit(end);
}
