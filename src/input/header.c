/* Whether a line is the header: each way to read it is held against the row below. */
#include "table.h"

/* How well a reading does. A row that fits counts most; then, that it picks several columns. */
typedef enum { NO_READING, MISFIT, MISFIT_OF_SEVERAL, FIT, FIT_OF_SEVERAL } Score;

typedef struct {
    const Reader *reader;
    const Format *format;
    Table *table;
    Slice line, underline, row;
} Candidate;

static bool has_number(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (starts_as_number(row->cells[i]))
            return true;
    return false;
}

static bool has_data(const Table *table) {
    for (size_t i = 0; i < table->named; i++) {
        const Slice cell = row_cell(&table->row, table->chosen[i]);
        if (table->chosen[i] < table->row.count && (is_empty(cell) || is_placeholder(cell)))
            return true;
    }
    return has_number(&table->row);
}

/* Under "id,size", the line ",-" is a row with a missing value. */
static bool may_underline(Slice line, size_t cells) {
    return skip_span(line, "-+:" BLANKS).length == 0 || slice_contains(line, "--") ||
           slice_count(line, '-') == cells;
}

static bool is_prose(const Table *table) {
    for (size_t i = 0; i < table->names.count; i++)
        if (slice_count(name_at(&table->names, i), ' ') >= 2)
            return true;
    const Slice lone = name_at(&table->names, table->chosen[0]);
    return table->named == 1 && !has_pile_word(lone) && !slice_is(lone, "game");
}

/* Sets the table up for a reading, and returns how well that does. */
static Score try_reading(const Candidate *candidate, Reading reading) {
    Table *table = candidate->table;
    const bool is_given = candidate->format->columns != NULL;
    table->reading = reading;
    split_names(&table->names, reading);
    const size_t written = table->names.count - reading.has_index - reading.adds_claim;
    const bool may_be_lone =
        reading.split == SPLIT_MARKDOWN || (is_given && reading.split == SPLIT_WIDE);
    if (table->names.is_broken || (written == 1 && !may_be_lone) ||
        !may_underline(candidate->underline, written))
        return NO_READING;
    row_split(&table->row, reading.split, candidate->row, NULL);
    if (table->names.count > MOST_COLUMNS && table->row.count > MOST_COLUMNS &&
        has_number(&table->row))
        refuse(candidate->reader, candidate->line,
               "has more than 16,384 columns; drop it with --header");
    if (table->names.count > MOST_COLUMNS || !choose_columns(table, candidate->format) ||
        !(is_given || has_data(table)))
        return NO_READING;
    /* A claim with no name follows the game directly. */
    if (reading.adds_claim &&
        most(table->chosen[0], table->chosen[table->named - 1]) + 1 != table->claim)
        return NO_READING;
    const bool fits = row_fits(table);
    if (table->is_comment && (!fits || (!is_given && is_prose(table))))
        return NO_READING;
    return (fits ? FIT : MISFIT) + (table->named > 1);
}

static bool may_split(const Candidate *candidate, Split split, Slice text) {
    const bool starts_with_bar = slice_starts(trim(text), "|");
    const bool is_framed = starts_with_bar && slice_last(trim(text)) == '|';
    const bool is_markdown = is_framed || slice_has(candidate->underline, '|');
    if (split == SPLIT_MARKDOWN)
        return is_markdown;
    if (split == SPLIT_BAR && is_markdown) /* The bar of "  | a | b" may follow an empty name. */
        return starts_with_bar && !is_framed;
    if (mark_of(split) != 0)
        return slice_has(text, mark_of(split));
    for (const char *mark = "\t" MARKS; *mark != '\0'; mark++)
        if (slice_has(text, *mark) && slice_has(candidate->row, *mark))
            return false;
    return true;
}

/* pandas and R print an index with no name, so the header starts to the right of its number. */
static bool is_indexed(Slice text, Slice row) {
    const size_t indent = cut_span(&row, " ").length;
    const size_t digits = cut_span(&row, DIGITS).length;
    return digits > 0 && slice_starts(row, " ") && cut_span(&text, " ").length >= indent + digits;
}

/* Sets the table up for the best reading of a text, and returns how well that does. */
static Score read_best(const Candidate *candidate, Slice text) {
    const bool may_add_claim =
        candidate->table->is_comment && candidate->format->claims && !candidate->format->columns;
    Reading best = {.text = text};
    Score best_score = NO_READING;
    for (Split split = 0; split < SPLIT_ANY; split++) {
        if (!may_split(candidate, split, text))
            continue;
        Reading reading = {text, split,
                           .has_index = mark_of(split) == 0 && is_indexed(text, candidate->row)};
        Score score = try_reading(candidate, reading);
        reading.adds_claim = score == NO_READING && may_add_claim;
        if (reading.adds_claim)
            score = try_reading(candidate, reading);
        if (score > best_score) {
            best = reading;
            best_score = score;
        }
    }
    return best_score == NO_READING ? NO_READING : try_reading(candidate, best);
}

/* A comment may follow the names; but in "| n | # | a |", the # is one of them. */
static bool line_is_header(const Candidate *candidate) {
    const Slice line = candidate->line;
    const Slice names = before_comment(line);
    if (names.length < line.length && !slice_has(line, '|') && read_best(candidate, names) >= FIT)
        return true;
    const Score score = read_best(candidate, line);
    if (score != NO_READING && score < FIT && candidate->table->reading.has_index)
        refuse(candidate->reader, line,
               "starts right of the first number, as over an index, but "
               "the row then does not fit; align the header");
    return score != NO_READING;
}

_Noreturn static void refuse_comment(const Candidate *candidate) {
    refuse(candidate->reader, candidate->line, "may be a comment or a header; remove it, or use %s",
           spell_columns(candidate->table, candidate->format).text);
}

/* Under "# b,a", the row "7 6" does not fit, but may well be meant so. */
static void check_no_swapped_budgets(const Candidate *candidate, Slice text) {
    Table *table = candidate->table;
    split_names(&table->names, (Reading){text, SPLIT_ANY, .adds_claim = candidate->format->claims});
    if (starts_in(trim(candidate->row), DIGITS) && table->names.count <= MOST_COLUMNS &&
        choose_columns(table, candidate->format) && table->chosen[0] == 1 && table->chosen[1] == 0)
        refuse(candidate->reader, candidate->line,
               "may be a header, but the row below does not fit it; "
               "give both the same cells, or remove it");
}

/* Over piles, a header in a comment may name a column that holds none. */
static void check_no_hidden_header(const Candidate *candidate, Slice text) {
    Table *table = candidate->table;
    for (Split split = 0; split < SPLIT_ANY; split++) {
        row_split(&table->names, split, text, NULL);
        if (table->names.count == 1 || split == SPLIT_MARKDOWN || split == SPLIT_WIDE)
            continue;
        row_split(&table->row, split, candidate->row, NULL);
        const bool is_packed =
            split != SPLIT_BLANK && !slice_contains(text, (char[]){mark_of(split), ' ', '\0'});
        if (table->names.count == table->row.count && has_number(&table->row) &&
            (is_packed || starts_with_id(&table->names))) {
            guess_columns(table, candidate->format);
            refuse_comment(candidate);
        }
    }
}

/* The # of a comment may also be its first name. That is the likelier if a wider gap is beside it.
 */
static bool comment_is_header(const Candidate *candidate, bool is_last) {
    const Format *format = candidate->format;
    const Slice line = candidate->line;
    const Slice text = comment_text(line);
    const bool is_sentence = starts_in(text, OPENERS) || slice_has(text, ':') ||
                             slice_contains(text, ". ") || slice_last(text) == '.';
    if (is_sentence && !format->columns)
        return false;
    const bool has_hash = slice_starts(trim(line), "#") && is_in(slice_at(trim(line), 1), BLANKS);
    const bool is_name =
        has_hash && !(slice_starts(line, "# ") && !is_in(slice_at(line, 2), BLANKS));
    if ((is_name && read_best(candidate, line)) || read_best(candidate, text))
        return true;
    if ((has_hash || format->columns) && read_best(candidate, line)) {
        if (candidate->table->reading.split == SPLIT_BLANK && !format->pairs && !format->columns)
            refuse_comment(candidate);
        return true;
    }
    if (!format->columns && format->pairs)
        check_no_swapped_budgets(candidate, text);
    if (!format->columns && !format->pairs && is_last) {
        const bool is_aligned = slice_has(line, '\t') || line.length == candidate->row.length;
        check_no_hidden_header(candidate, text);
        check_no_hidden_header(candidate, is_name && is_aligned ? line : text);
    }
    return false;
}

static bool has_several_words(Slice name) {
    take_word(&name);
    return take_word(&name).length > 0;
}

static void assign_roles(Table *table, const Format *format) {
    size_t first = NO_COLUMN;
    size_t last = 0;
    bool is_by_word = false; /* Before budgets that only a word has found, a number may be one. */
    for (size_t i = 0; i < table->named; i++) {
        first = (size_t)least(first, table->chosen[i]);
        last = (size_t)most(last, table->chosen[i]);
        is_by_word |= has_several_words(name_at(&table->names, table->chosen[i]));
    }
    size_t rank = table->named;
    for (size_t i = 0; i < table->names.count; i++) {
        const Slice name = name_at(&table->names, i);
        Column column = {.role = ROLE_WORDS};
        if (i == table->claim)
            column.role = ROLE_CLAIM;
        else if (is_note(name))
            column.role = ROLE_NOTE;
        else if (is_label(name) || (name.length == 0 && i < first))
            column.role = ROLE_LABEL;
        else if (format->columns || (format->pairs && !(is_by_word && i < last)))
            column.role = ROLE_FREE;
        else if (name.length == 0 && i + table->named == last + 1 + rank) {
            /* A merged cell is saved as a name, and then columns with none. */
            column = (Column){ROLE_MERGED, .rank = (uint32_t)rank};
            table->chosen[rank++] = i;
        }
        table->columns[i] = column;
    }
    const bool is_quick = table->reading.split != SPLIT_MARKDOWN && !table->is_comment &&
                          (table->named == 2 || !format->pairs);
    table->quick_mark = (char)(is_quick ? mark_of(table->reading.split) : 0);
    table->is_plain = table->names.count == table->named + format->claims && !format->columns;
    for (size_t i = 0; i < table->named; i++) {
        if (table->chosen[i] == table->claim || rank > table->named)
            table->quick_mark = 0;
        table->columns[table->chosen[i]] = (Column){ROLE_GAME, .rank = (uint32_t)i};
        table->is_plain &= table->chosen[i] == i && mark_of(table->reading.split) != '|';
    }
}

bool read_header(Reader *reader, Table *table, Slice line, const Below *below) {
    const Format *format = &reader->format;
    table->is_comment = is_comment(line);
    const Candidate candidate = {
        reader, format,           table,
        line,   below->underline, table->is_comment ? before_comment(below->row) : below->row};
    if (table->is_comment ? !comment_is_header(&candidate, !below->has_comment)
                          : !line_is_header(&candidate))
        return false;
    if (format->columns)
        check_no_twins(table, source_here(&reader->source));
    else if (format->claims && has_word_among(name_at(&table->names, table->claim), "loser"))
        refuse(reader, table->names.cells[table->claim],
               "holds no winners; check it with %s --names %s,%s",
               spell_columns(table, format).text, quote(format->names[1]).text,
               quote(format->names[0]).text);

    table->line = (Slice){memcpy(table->text, line.bytes, line.length), line.length};
    table->reading.text.bytes = table->text + (table->reading.text.bytes - line.bytes);
    table->rows = 0;
    split_names(&table->names, table->reading);
    assign_roles(table, format);

    const char mark = mark_of(table->reading.split);
    if (table->is_plain && table->named > 1 && !table->is_comment) {
        reader->widest = table->named;
        if (is_in(mark, "\t;")) {
            reader->cell_mark = mark;
            reader->gap = (Gap){mark, mark, 1};
        }
    }
    reader->table = table;
    reader->has_bars = mark == '|';
    reader->underline = fingerprint(trim(below->underline));
    reader->underline_line = source_place(&reader->source, below->underline.bytes).line;
    return true;
}
