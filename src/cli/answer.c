#include "answer.h"

#include "output/output.h"

Printer printer_for(const Settings *settings, const Input *input) {
    const Slice *names = settings->format.names;
    Printer printer = {.file = slice_of(shows_file(settings) ? input->label : ""),
                       .has_line = settings->given[OPTION_LINE_NUMBER] != NULL,
                       .tens = UINT64_MAX,
                       .names = names,
                       .has_short_names = max_of(names[0].length, names[1].length) < SHORT_LINE};
    for (size_t i = 0; i < 2 && printer.has_short_names; i++)
        put_text(put_text(printer.lines[i], names[i]), slice_of("\n"));
    return printer;
}

/* Returns how many bytes put_origin may store. */
static size_t room_for_origin(const Printer *printer) {
    return printer->file.length + NUMBER_ROOM + strlen(":: ");
}

static char *put_line_number(char *end, Printer *printer, uint64_t line) {
    if (line / 10 != printer->tens) {
        printer->tens = line / 10;
        printer->width = (size_t)(put_number(printer->digits, line) - printer->digits);
    }
    memcpy(end, printer->digits, NUMBER_ROOM);
    end += printer->width;
    end[-1] = (char)('0' + line % 10);
    return end;
}

static char *put_origin(char *end, Printer *printer, uint64_t line) {
    if (printer->file.length)
        end = put_text(put_text(end, printer->file), slice_of(":"));
    if (printer->has_line)
        end = put_text(put_line_number(end, printer, line), slice_of(":"));
    return printer->file.length || printer->has_line ? put_text(end, slice_of(" ")) : end;
}

void print_origin(Printer *printer, uint64_t line) {
    output_commit(put_origin(output_room(room_for_origin(printer)), printer, line));
}

/* With its calls inlined, the loop keeps the end of the output in a register. */
__attribute__((flatten)) void print_winners(Printer *printer, const Game *games,
                                            const stonegame_player *winners, size_t count) {
    if (!printer->has_short_names) {
        for (size_t i = 0; i < count; i++) {
            print_origin(printer, games[i].line);
            print_text(printer->names[winners[i]]);
            print_text(slice_of("\n"));
        }
        return;
    }
    const bool has_origin = printer->file.length || printer->has_line;
    const size_t lengths[] = {printer->names[0].length + 1, printer->names[1].length + 1};
    char *end = output_room(count * (room_for_origin(printer) + SHORT_LINE));
    for (size_t i = 0; i < count; i++) {
        if (has_origin)
            end = put_origin(end, printer, games[i].line);
        const stonegame_player winner = winners[i];
        memcpy(end, printer->lines[winner], SHORT_LINE);
        end += lengths[winner];
    }
    output_commit(end);
}
