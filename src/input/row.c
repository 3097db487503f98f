#include "row.h"

#include "line.h"

void table_start(Table *table, const Format *format) {
    const Header *header = &table->header;
    const size_t size = header->count * sizeof(size_t);
    table->reach = memset(resize(NULL, size), 0, size);
    for (size_t i = 0; i < header->game_count; i++)
        table->reach[header->game[i]] = i + 1;
    table->label = NO_COLUMN;
    table->game_label = NO_COLUMN;
    sort_unread_columns(table, format);
}

void table_free(Table *table) {
    header_free(&table->header);
    release(table->reach);
    release(table->unread);
    release(table->row.edges);
}

/* The width of a row */

/* A row that cannot be read may be another table's header, which is then the true cause. */
OUT_OF_LINE static void check_is_no_header(const Progress *progress, Slice row) {
    check_no_second_header(progress->source, &progress->format, row, false);
}

/* Empty cells too many are harmless, unless a number may have pushed them there. */
OUT_OF_LINE static void check_surplus_cells(const Table *table, const Progress *progress) {
    const Header *header = &table->header;
    const Cells *row = &table->row;
    size_t surplus = header->count;
    while (surplus < row->count && !unquote(cell_at(row, surplus)).length)
        surplus++;
    for (size_t i = 0; i < header->count && surplus == row->count; i++) {
        const Role role = header->columns[i].role;
        if ((role == ROLE_NOTE || role == ROLE_OTHER) && table->reach[i] == 0 &&
            holds_numbers(cell_at(row, i)))
            surplus = i;
    }
    if (surplus == row->count)
        return;
    check_is_no_header(progress, row->text);
    refuse(progress->source, cell_at(row, surplus),
           "is in a row with more cells than the header has names; remove any thousands comma or "
           "comment from the row, or add a name to the header, such as id over row names");
}

INLINED void check_delimited_row(const Table *table, const Progress *progress, Split split) {
    const Slice text = table->row.text;
    if (split == SPLIT_FRAME && UNLIKELY(table->row.is_broken))
        refuse(progress->source, text,
               "lacks a bar, and may be cut off; start and end the row with one, or if it is a "
               "footer, remove it");
    if (split == SPLIT_BARS && slice_starts(text, "| ") &&
        !starts_in(trim(table->header.names), BAR))
        refuse(progress->source, text,
               "starts with a bar, which may end an empty cell or only frame the row; frame the "
               "header and every row, or none");
    if (UNLIKELY(table->row.count > table->header.count))
        check_surplus_cells(table, progress);
}

/* A last note that starts with a number may instead be a part of the game. */
static bool has_cells(const Table *table, size_t count) {
    if (table->row.count != count)
        return false;
    if (table->header.columns[count - 1].role != ROLE_NOTE || count < table->header.count)
        return true;
    Slice note = cell_at(&table->row, count - 1);
    return *note.bytes == '"' || !has_number_form(cut_until(&note, BLANKS));
}

/* Returns whether a row whose wide cells do not fit may have a word for each of so many cells. */
static bool may_have_words(const Table *table, Slice line, size_t count) {
    const Header *header = &table->header;
    const Cells *row = &table->row;
    /* "#  two piles" may be a mere comment, unless the rows are aligned with it. */
    if (header->split == SPLIT_WIDE_GAPS && starts_in(header->line, HASH))
        return false;
    /* An aligned row that ends before a column lacks that cell, though "Test 1" adds a word. */
    const ptrdiff_t last_column = header->columns[count - 1].name.bytes - header->names.bytes;
    if (row->count < 2 || row->edges[row->count] - line.bytes + 1 >= last_column)
        return true;
    for (size_t i = 0; i < row->count; i++)
        if (starts_with_letter(cell_at(row, i)) && slice_has(cell_at(row, i), ' '))
            return false;
    return true;
}

/* Splits a row into so many cells: wide ones, or else words. Returns false if it has neither. */
static bool split_into(Table *table, Slice line, Slice text, size_t count) {
    split_line(&table->row, SPLIT_WIDE_GAPS, text);
    if (has_cells(table, count))
        return true;
    if (!may_have_words(table, line, count))
        return false;
    split_line(&table->row, SPLIT_BLANKS, text);
    return has_cells(table, count);
}

/* Blanks cannot show an empty cell, so only a last note may be missing. */
OUT_OF_LINE FLATTENED static void split_aligned_row(Table *table, const Progress *progress,
                                                    Slice line) {
    const Header *header = &table->header;
    Slice text = before_comment(line);
    /* R and pandas print a row's number to the left of the header. */
    const char *number = pass_spaces(line.bytes);
    const char *after = number + count_digits(number);
    if (after - line.bytes <= header->text.bytes - header->line.bytes && after > number &&
        *after == ' ')
        text = slice_between(after, slice_end(text));
    const bool has_note = header->columns[header->count - 1].role == ROLE_NOTE;
    if (split_into(table, line, text, header->count) ||
        (has_note && header->count > 1 && split_into(table, line, text, header->count - 1)))
        return;
    check_is_no_header(progress, line);
    const bool may_drop = !table->has_had_row && may_advise_dropping(progress, header->place.line);
    if (table->row.count < header->count)
        refuse(progress->source, line, "lacks a cell that the header '%s' names; add the cell%s",
               quote(table->header.text).text,
               may_drop ? ", or if that is only a title, drop it with --header"
                        : ", or if it is a footer, remove it");
    refuse(progress->source, line,
           "does not fit the header '%s', as it may have a row name or a cell too many; save the "
           "table as CSV, with a name such as id over any row names",
           quote(table->header.text).text);
}

/* The game in a row */

/* Refuses a cell of the game, or the claim's. */
FAILS static void refuse_cell(const Table *table, Progress *progress, size_t column) {
    const Source *source = progress->source;
    const Cells *row = &table->row;
    const Slice cell = cell_at(row, column);
    const Quote name = quote(table->header.columns[column].name);
    check_is_no_header(progress, row->text);
    if (row->count == 1 && table->header.count > 1 && !has_number_form(row->text))
        refuse(source, row->text,
               "is only one cell; part its cells with the header's separator, or if it is a "
               "footer, remove it");
    if (column == table->header.claim && column >= row->count)
        refuse(source, row->text,
               "is short of the winner's column; write the winner there, after empty cells for any "
               "that the row lacks");
    if (!unquote(cell).length)
        fail_at(source_place(source, cell.bytes),
                "an empty cell stands in column '%s'; write %s there", name.text,
                column == table->header.claim ? "a player's name" : "a number");
    if (before_comment(cell).length < cell.length)
        refuse(source, cell,
               "has a comment, but a row of this table may not; move the comment to a line of its "
               "own");
    if (column == table->header.claim)
        refuse(source, cell, "%s", advise_names(&progress->format).text);
    refuse(source, cell, "%s%s", number_complaint(cell),
           is_mere_word(cell) ? ", or if this line has units or is a footer, remove it" : "");
}

/* Returns whether a cell's text is a list of piles, and not one number. One comma alone may mark
 * decimals, so the caller says whether that is enough. */
static bool is_list(Slice text, bool is_one_comma_enough) {
    if (has_any(text, BLANKS | LINE_ENDS | OPENERS))
        return has_any(text, DIGITS | OPENERS);
    return slice_count(text, ',') > (is_one_comma_enough ? 0U : 1U) && !is_grouped(text) &&
           has_any(text, DIGITS);
}

/* Takes a cell of the game that is no plain number. A game's only cell may hold a list. */
OUT_OF_LINE static void take_spelled_cell(const Table *table, Progress *progress, size_t column,
                                          size_t cells) {
    const Header *header = &table->header;
    const Slice cell = cell_at(&table->row, column);
    const bool is_lone = cells == 1 && (header->game_count == 1 ||
                                        header->columns[header->game[1]].role == ROLE_UNNAMED);
    const bool is_one_comma_enough =
        header->split == SPLIT_COMMAS && progress->format.layout == LAYOUT_LINES;
    const Slice text = unquote(cell);
    if (is_lone && is_list(text, is_one_comma_enough)) {
        if (!starts_in(text, DIGITS | OPENERS))
            check_is_no_header(progress, table->row.text);
        read_list_in_cell(progress, text);
        return;
    }
    uint64_t value = 0;
    if (number_read(cell, &value) != NUMBER_GOOD)
        refuse_cell(table, progress, column);
    if (is_lone)
        check_is_no_list(progress, cell);
    layout_number(progress, progress->format.pairs, cell, value);
}

/* Returns how many cells of the game to read: a row may lack its last piles. */
INLINED size_t count_game_cells(const Table *table, bool pairs) {
    const Header *header = &table->header;
    if (pairs || header->game_count == 1)
        return header->game_count;
    size_t count = 1;
    for (size_t i = (size_t)min_of(table->row.count, header->count); i-- > 0;)
        if (table->reach[i] > count && unquote(cell_at(&table->row, i)).length)
            count = table->reach[i];
    return count;
}

/* Takes the row's claim, or returns false if it has none. */
INLINED bool take_claim(const Table *table, Progress *progress) {
    const Slice cell = cell_at(&table->row, table->header.claim);
    Slice name;
    progress->draft.has_claim =
        (match_name(&progress->players, cell.bytes, &name, &progress->game.claim) &&
         name.length == cell.length) ||
        find_player(&progress->format, cell, &progress->game.claim);
    return progress->draft.has_claim;
}

INLINED void take_game(const Table *table, Progress *progress, bool pairs) {
    const size_t cells = count_game_cells(table, pairs);
    const size_t *column = table->header.game;
    const size_t *const end = column + cells;
    do {
        const Slice cell = padded_cell(&table->row, *column);
        uint64_t value = 0;
        if (LIKELY(read_plain_cell(cell, &value)))
            layout_number(progress, pairs, cell, value);
        else
            take_spelled_cell(table, progress, *column, cells);
    } while (++column < end);
}

/* A game starts on the line of its first cell. */
OUT_OF_LINE static void end_long_row(const Table *table, Progress *progress) {
    Source *source = progress->source;
    const Slice first = padded_cell(&table->row, table->header.game[0]);
    layout_end_line(progress, progress->format.pairs, source_place(source, first.bytes).line);
    source_pass_line(source, slice_end(table->row.text));
}

INLINED bool read_rows_of(Table *table, Progress *progress, bool pairs, Split split) {
    Source *source = progress->source;
    Cells *row = &table->row;
    do {
        if (delimiter_of(split)) {
            read_cells(row, split, source);
        } else {
            row->text = source_line(source);
            check_line_fits(source, row->text);
        }
        const Slice text = row->text;
        if (UNLIKELY(is_header_again(&table->header, text)))
            return false;
        if (delimiter_of(split))
            check_delimited_row(table, progress, split);
        else
            split_aligned_row(table, progress, text);
        /* A row with a claim is a game, whatever its name. */
        if (!progress->format.claims || UNLIKELY(!take_claim(table, progress))) {
            if (UNLIKELY(is_row_of_totals(table, progress))) {
                source_pass_line(source, slice_end(text));
                break;
            }
            if (UNLIKELY(progress->format.claims))
                refuse_cell(table, progress, table->header.claim);
        }
        check_unread_cells(table, progress);
        take_game(table, progress, pairs);
        table->has_had_row = true;
        if (UNLIKELY(row->spans_lines)) {
            end_long_row(table, progress);
        } else {
            layout_end_line(progress, pairs, source->place.line);
            source_next_line(source, slice_end(text));
        }
    } while (starts_line_in(source, DIGITS | LETTERS | OPENERS));
    return true;
}

/* The compiler makes a copy of the loop for each game, and for the two most usual splits. */
INLINED bool read_rows_for(Table *table, Progress *progress, bool pairs) {
    const Split split = table->header.split;
    if (split == SPLIT_COMMAS)
        return read_rows_of(table, progress, pairs, SPLIT_COMMAS);
    if (split == SPLIT_FRAME)
        return read_rows_of(table, progress, pairs, SPLIT_FRAME);
    return read_rows_of(table, progress, pairs, split);
}

FLATTENED bool read_rows(Table *table, Progress *progress) {
    if (table->totals.line != 0)
        refuse_totals(table);
    check_line_fits(progress->source, source_line(progress->source));
    if (progress->format.pairs)
        return read_rows_for(table, progress, true);
    return read_rows_for(table, progress, false);
}
