#include "answer.h"

#include "output/output.h"

Printer printer_for(const Settings *settings, const Input *input) {
    const Slice *names = settings->format.names;
    Printer printer = {.file = slice_of(shows_file(settings) ? input->label : ""),
                       .has_line = settings->given[OPTION_LINE_NUMBER] != NULL,
                       .tens = UINT64_MAX,
                       .names = names};
    if (max_of(names[0].length, names[1].length) >= SHORT_TEXT)
        return printer;
    for (size_t i = 0; i < 2; i++) {
        put_text(put_text(printer.lines[i], names[i]), slice_of("\n"));
        printer.lengths[i] = names[i].length + 1;
    }
    printer.is_bare = !printer.file.length && !printer.has_line;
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

OUT_OF_LINE FLATTENED static void print_in_full(Printer *printer, uint64_t line,
                                                stonegame_player winner) {
    print_origin(printer, line);
    if (printer->lengths[winner] > 0)
        print_short(printer->lines[winner], printer->lengths[winner]);
    else
        print("%.*s\n", SLICE(printer->names[winner]));
}

void print_winner(Printer *printer, uint64_t line, stonegame_player winner) {
    if (printer->is_bare)
        print_short(printer->lines[winner], printer->lengths[winner]);
    else
        print_in_full(printer, line, winner);
}
