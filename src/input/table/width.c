#include "width.h"

#include "input/lex/field.h"

size_t count_least_cells(const Header *header, const Format *format) {
    size_t count = header->names.count;
    for (; count > 0; count--) {
        const Column *last = &header->columns[count - 1];
        const bool is_pile =
            !format->pairs && (last->role == ROLE_GAME || last->role == ROLE_MERGED);
        const bool is_later_pile = is_pile && last->rank > 0;
        if (last->role != ROLE_NOTE && !is_later_pile)
            break;
    }
    return count;
}

/* With a cell too many, as 1,500 makes, a number in any unread column may belong to the game. */
static bool may_be_shifted(const Header *header, size_t column, const Token *cell) {
    if (column >= header->names.count)
        return cell->kind != TOKEN_EMPTY;
    const Role role = header->columns[column].role;
    return (role == ROLE_NOTE || role == ROLE_FREE || role == ROLE_WORDS) && holds_numbers(cell);
}

static void check_long_row(const Header *header, const Source *source, const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (may_be_shifted(header, i, &row->cells[i]))
            refuse(source, row->cells[i].text,
                   "is in a row with more cells than the header has names; remove any thousands "
                   "comma or comment from the row, or add a name to the header");
}

/* Between blanks, a row whose first cell stands right of the first name has lost that cell. */
static bool lacks_first_cell(const Header *header, const Row *row) {
    const size_t start = ruler_measure(&(Ruler){row->text.bytes, 0}, row->cells[0].text.bytes);
    return start >
           ruler_measure(&(Ruler){header->line.bytes, 0}, slice_end(header->names.cells[0].text));
}

static void check_short_row(const Header *header, const Format *format, const Source *source,
                            const Row *row, size_t least_cells) {
    const Split split = header->reading.split;
    if (row->count == 1 && !may_be_chosen(header, &row->cells[0]))
        refuse(source, row->text,
               "is only one cell; part its cells with the header's separator, or if it is a "
               "footer, remove it");
    if (split == SPLIT_MARKDOWN && starts_in(trim(row->text), BAR) &&
        !starts_in(trim(header->line), BAR))
        refuse(source, row->text,
               "is short, so its first bar may end an empty cell; give the row all its cells");
    const bool may_drop = !format->columns.text && !format->drops_first_line;
    if (!mark_of(split) && (row->count < least_cells || lacks_first_cell(header, row)))
        refuse(source, row->text, "lacks a cell that the header '%s' names; add the cell%s",
               quote(trim(header->line)).text,
               may_drop ? ", or if that is only a title, drop it with --header" : "");
}

/* A Markdown row that ends with the input, and has lost its last bar, may have lost digits too. */
static bool may_be_cut_off(const Header *header, const Source *source, const Row *row) {
    return header->reading.split == SPLIT_MARKDOWN && slice_end(row->text) == source->end &&
           slice_last(trim(header->line)) == '|' && slice_last(trim(row->text)) != '|';
}

void check_width(const Header *header, const Format *format, const Source *source, const Row *row,
                 size_t least_cells) {
    check_line_fits(source, row->text);
    if (row->is_broken)
        refuse(source, row->cells[row->count - 1].text,
               "has a quote that does not end its cell; close the quotes at the cell's end, and "
               "double any quote inside");
    if (row->count > header->names.count)
        check_long_row(header, source, row);
    if (row->count < header->names.count)
        check_short_row(header, format, source, row, least_cells);
    if (may_be_cut_off(header, source, row))
        refuse(source, row->text, "may be cut off; end the row with a bar or a line end");
}
