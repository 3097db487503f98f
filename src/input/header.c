/* Whether a line is the header: each way to read it is held against the row below. */
#include "table.h"

/* How well a reading does. A row that fits counts most; then, that it picks several columns. */
typedef enum { NO_READING, MISFIT, MISFIT_OF_SEVERAL, FIT, FIT_OF_SEVERAL } Score;

static bool has_number(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (starts_as_number(row->cells[i]))
            return true;
    return false;
}

static bool has_data(const Table *table) {
    for (size_t i = 0; i < table->named; i++) {
        const Slice cell = cell_at(table, table->chosen[i]);
        if (table->chosen[i] < table->row.count && (is_empty(cell) || is_placeholder(cell)))
            return true;
    }
    return has_number(&table->row);
}

/* Under "id,size", the line ",-" is a row with a missing value. */
static bool may_underline(Slice line, size_t cells) {
    return has_only(line, "-+:" BLANKS) || slice_contains(line, "--") ||
           slice_count(line, '-') == cells;
}

static bool is_prose(const Table *table) {
    for (size_t i = 0; i < table->names.count; i++)
        if (slice_count(name_at(&table->names, i), ' ') >= 2)
            return true;
    const Slice lone = name_at(&table->names, table->chosen[0]);
    return table->named == 1 && !has_pile_word(lone) && !slice_is(lone, "game");
}

static Score try_reading(Table *table, Reading reading) {
    const bool is_given = table->format->columns;
    table->reading = reading;
    split_names(&table->names, reading);
    const size_t written = table->names.count - reading.has_index - reading.adds_claim;
    const bool may_be_lone =
        reading.split == SPLIT_MARKDOWN || (is_given && reading.split == SPLIT_WIDE);
    if (table->names.is_broken || (written == 1 && !may_be_lone) ||
        !may_underline(table->underline, written))
        return NO_READING;
    row_split(&table->row, reading.split, table->first_row, NULL);
    const bool is_too_wide = table->names.count > MOST_COLUMNS;
    if (is_too_wide && table->row.count > MOST_COLUMNS && has_number(&table->row))
        refuse(table->reader, table->line, "has more than 16,384 columns; drop it with --header");
    if (is_too_wide || !choose_columns(table) || !(is_given || has_data(table)))
        return NO_READING;
    /* A claim with no name follows the game directly. */
    if (reading.adds_claim &&
        most(table->chosen[0], table->chosen[table->named - 1]) + 1 != written)
        return NO_READING;
    const bool fits = row_fits(table);
    if (table->is_comment && (!fits || (!is_given && is_prose(table))))
        return NO_READING;
    return (fits ? FIT : MISFIT) + (table->named > 1);
}

static bool may_split(const Table *table, Split split, Slice text) {
    const bool starts_with_bar = slice_starts(trim(text), "|");
    const bool is_framed = starts_with_bar && slice_last(trim(text)) == '|';
    const bool is_markdown = is_framed || slice_has(table->underline, '|');
    if (split == SPLIT_MARKDOWN)
        return is_markdown;
    if (split == SPLIT_BAR && is_markdown) /* The first bar may follow an empty name. */
        return starts_with_bar && !is_framed;
    if (mark_of(split))
        return slice_has(text, mark_of(split));
    for (const char *mark = "\t" MARKS; *mark; mark++)
        if (slice_has(text, *mark) && slice_has(table->first_row, *mark))
            return false;
    return true;
}

/* pandas and R print an index with no name, so the header starts to the right of its number. */
static bool is_indexed(Slice text, Slice row) {
    const size_t indent = cut_span(&row, " ").length;
    const size_t digits = cut_span(&row, DIGITS).length;
    return digits > 0 && slice_starts(row, " ") && cut_span(&text, " ").length >= indent + digits;
}

static Score read_best(Table *table, Slice text) {
    const bool may_add_claim =
        table->is_comment && table->format->claims && !table->format->columns;
    Reading best = {0};
    Score best_score = NO_READING;
    for (Split split = 0; split < SPLIT_ANY; split++) {
        if (!may_split(table, split, text))
            continue;
        Reading reading = {text, split, !mark_of(split) && is_indexed(text, table->first_row),
                           false};
        Score score = try_reading(table, reading);
        reading.adds_claim = !score && may_add_claim;
        if (reading.adds_claim)
            score = try_reading(table, reading);
        if (score > best_score) {
            best = reading;
            best_score = score;
        }
    }
    return best_score ? try_reading(table, best) : NO_READING;
}

/* A comment may follow the names; but between bars, a # is one of them. */
static bool line_is_header(Table *table) {
    const Slice line = table->line;
    const Slice names = before_comment(line);
    if (names.length < line.length && !slice_has(line, '|') && read_best(table, names) >= FIT)
        return true;
    const Score score = read_best(table, line);
    if (score && score < FIT && table->reading.has_index)
        refuse(table->reader, line, "is indented as over an index that does not fit; align it");
    return score;
}

_Noreturn static void refuse_comment(const Table *table) {
    refuse(table->reader, table->line, "may be a comment or a header; remove it, or use %s",
           spell_columns(table));
}

/* Under "# b,a", the row "7 6" does not fit, but may well be meant so. */
static void check_no_swapped_budgets(Table *table, Slice text) {
    split_names(&table->names, (Reading){text, SPLIT_ANY, false, table->format->claims});
    if (starts_in(trim(table->first_row), DIGITS) && table->names.count <= MOST_COLUMNS &&
        choose_columns(table) && table->chosen[0] == 1 && table->chosen[1] == 0)
        refuse(table->reader, table->line, "may be a header; make its row fit it, or remove it");
}

/* Over piles, a header in a comment may name a column that holds none. */
static void check_no_hidden_header(Table *table, Slice text) {
    for (Split split = 0; split < SPLIT_ANY; split++) {
        row_split(&table->names, split, text, NULL);
        if (table->names.count == 1 || split == SPLIT_MARKDOWN || split == SPLIT_WIDE)
            continue;
        row_split(&table->row, split, table->first_row, NULL);
        const bool is_packed =
            split != SPLIT_BLANK && !slice_contains(text, (char[]){mark_of(split), ' ', '\0'});
        if (table->names.count == table->row.count && has_number(&table->row) &&
            (is_packed || starts_with_id(&table->names))) {
            guess_columns(table);
            refuse_comment(table);
        }
    }
}

/* The # may also be the first name. That is the likelier with a wider gap beside it. */
static bool comment_is_header(Table *table) {
    const Format *format = table->format;
    const Slice line = table->line;
    const Slice text = comment_text(line);
    const bool is_sentence = starts_in(text, OPENERS) || slice_has(text, ':') ||
                             slice_contains(text, ". ") || slice_last(text) == '.';
    if (is_sentence && !format->columns)
        return false;
    const bool has_hash = slice_starts(trim(line), "#") && is_in(slice_at(trim(line), 1), BLANKS);
    const bool is_name =
        has_hash && (!slice_starts(line, "# ") || is_in(slice_at(line, 2), BLANKS));
    if ((is_name && read_best(table, line)) || read_best(table, text))
        return true;
    if (format->columns)
        return read_best(table, line);
    if (has_hash && read_best(table, line)) {
        if (table->reading.split == SPLIT_BLANK && !format->pairs)
            refuse_comment(table);
        return true;
    }
    if (format->pairs) {
        check_no_swapped_budgets(table, text);
    } else if (!table->has_comment_below) {
        check_no_hidden_header(table, text);
        if (is_name && (slice_has(line, '\t') || line.length == table->first_row.length))
            check_no_hidden_header(table, line);
    }
    return false;
}

static void assign_roles(Table *table, const Format *format) {
    size_t first = NO_COLUMN;
    size_t last = 0;
    bool is_by_word = false; /* Before budgets that only a word has found, a number may be one. */
    for (size_t i = 0; i < table->named; i++) {
        Slice name = name_at(&table->names, table->chosen[i]);
        first = (size_t)least(first, table->chosen[i]);
        last = (size_t)most(last, table->chosen[i]);
        take_word(&name);
        is_by_word |= take_word(&name).length > 0;
    }
    size_t rank = table->named;
    for (size_t i = 0; i < table->names.count; i++) {
        const Slice name = name_at(&table->names, i);
        Column column = {.role = ROLE_WORDS};
        if (i == table->claim)
            column.role = ROLE_CLAIM;
        else if (is_note(name))
            column.role = ROLE_NOTE;
        else if (is_label(name) || (!name.length && i < first))
            column.role = ROLE_LABEL;
        else if (format->columns || (format->pairs && !(is_by_word && i < last)))
            column.role = ROLE_FREE;
        else if (!name.length && i + table->named == last + 1 + rank) {
            /* A merged cell is saved as a name, and then columns with none. */
            column = (Column){ROLE_MERGED, .rank = (uint32_t)rank};
            table->chosen[rank++] = i;
        }
        table->columns[i] = column;
    }
    const char mark = mark_of(table->reading.split);
    bool is_quick = table->reading.split != SPLIT_MARKDOWN && !table->is_comment &&
                    rank == table->named && (rank == 2 || !format->pairs);
    table->reader->has_rows =
        table->names.count != table->named + format->claims || format->columns || mark == '|';
    for (size_t i = 0; i < table->named; i++) {
        table->columns[table->chosen[i]] = (Column){ROLE_GAME, .rank = (uint32_t)i};
        table->reader->has_rows |= table->chosen[i] != i;
        is_quick &= table->chosen[i] != table->claim;
    }
    table->quick_mark = (char)(is_quick ? mark : 0);
}

bool read_header(Table *table) {
    Reader *reader = table->reader;
    const Format *format = table->format;
    table->is_comment = is_comment(table->line);
    if (table->is_comment)
        table->first_row = before_comment(table->first_row);
    if (!(table->is_comment ? comment_is_header : line_is_header)(table))
        return false;
    if (format->columns)
        check_no_twins(table);
    else if (format->claims && has_word_among(name_at(&table->names, table->claim), "loser"))
        refuse(reader, table->names.cells[table->claim],
               "holds no winners; check it with %s --names %s,%s", spell_columns(table),
               quote(format->names[1]).text, quote(format->names[0]).text);

    table->reading.text.bytes = table->text + (table->reading.text.bytes - table->line.bytes);
    table->line.bytes = memcpy(table->text, table->line.bytes, table->line.length);
    table->rows = 0;
    split_names(&table->names, table->reading);
    assign_roles(table, format);

    const char mark = mark_of(table->reading.split);
    if (!reader->has_rows && table->named > 1 && !table->is_comment) {
        reader->widest = table->named;
        if (is_in(mark, "\t;"))
            reader->cell_mark = reader->gap = mark;
    }
    reader->table = table;
    reader->has_bars = mark == '|';
    reader->underline = fingerprint(trim(table->underline));
    reader->underline_line = source_place(&reader->source, table->underline.bytes).line;
    return true;
}
