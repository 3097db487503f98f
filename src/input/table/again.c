#include "again.h"

#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "names.h"

/* How a line's cells compare with the header's names. */
typedef struct {
    size_t written;         /* how many the line has itself, without those that the reading adds */
    size_t known;           /* how many are among those names */
    size_t chosen;          /* how many of them name a column of the game */
    bool is_same;           /* They are those names, in their order. */
    bool has_first;         /* One names the game's first column. */
    bool has_known_word;    /* One is among the names, and is no number. */
    bool has_word_in_place; /* Such a one stands in its own column. */
    bool has_unknown;       /* One is not among the names, nor empty. */
    bool has_data;          /* Such a one is numeric. */
} Likeness;

static Likeness compare_with_header(const Header *header, const Row *cells) {
    Likeness likeness = {.written = count_written(cells, header->reading),
                         .is_same = cells->count == header->names.count};
    for (size_t i = 0; i < cells->count; i++) {
        const Token *cell = &cells->cells[i];
        const Slice name = name_in(cell->text);
        const bool is_in_place =
            i < header->names.count && slice_matches(name, header->columns[i].name);
        likeness.is_same &= is_in_place;
        if (!name.length)
            continue;
        const size_t column = is_in_place ? i : find_column(header, name);
        if (column == NO_COLUMN) {
            likeness.has_unknown = true;
            likeness.has_data |= is_numeric(cell);
            continue;
        }
        likeness.known++;
        likeness.chosen += header->columns[column].role == ROLE_GAME;
        likeness.has_first |= column == header->chosen[0];
        likeness.has_known_word |= cell->kind != TOKEN_NUMBER;
        likeness.has_word_in_place |= cell->kind != TOKEN_NUMBER && is_in_place;
    }
    return likeness;
}

/* Returns whether the cells have all the game's names, and besides them only words: "id,b,a". */
static bool has_all_names(const Header *header, const Likeness *likeness) {
    return likeness->chosen >= header->chosen_count && likeness->known > 1 && !likeness->has_data;
}

/* Under "id,size", any row with the name "size". Under "id,2023,2024", also "id,2022,2023". */
static bool is_header_among_rows(const Header *header, const Likeness *likeness) {
    if (has_number_for_first_name(header) && likeness->has_word_in_place)
        return true;
    /* Under "x,y,id,winner", the X of ",,1,X" is a claim. */
    const bool may_be_claim = likeness->known == 1 && header->claim != NO_COLUMN;
    return likeness->has_first && likeness->has_known_word && !may_be_claim;
}

/* Under "a,b", the lines "b,a" and "id,b,a"; but not "a = 7, b = 6". */
static bool is_header_among_lines(const Header *header, const Likeness *likeness) {
    const bool has_only_names = likeness->known > 1 && !likeness->has_unknown;
    return likeness->has_first && (has_only_names || has_all_names(header, likeness));
}

/* Under "a,b", the comment "# b,a". Under "# a,b", also "# id,b,a"; but not "# a, b, and so on". */
static bool is_header_in_comment(const Header *header, const Likeness *likeness, Slice text) {
    if (!likeness->has_first || !likeness->has_known_word)
        return false;
    if (!likeness->has_unknown)
        return likeness->written >= max_of(header->chosen_count, 2);
    return header->is_comment && has_all_names(header, likeness) &&
           is_packed(text, header->reading.split);
}

/* Returns whether cells that are not the header's own are those of another. */
static bool is_second_header(const Header *header, const Likeness *likeness, Slice text,
                             bool in_comment) {
    if (in_comment)
        return is_header_in_comment(header, likeness, text);
    if (header->has_rows)
        return is_header_among_rows(header, likeness);
    return is_header_among_lines(header, likeness);
}

/* `text` is the part of the line that may have the names. */
static bool has_same_names(const Header *header, const Source *source, Slice text, bool in_comment,
                           Row *cells) {
    Reading reading = header->reading;
    reading.start = 0;
    reading.length = text.length;
    split_names(cells, text, reading);
    const Likeness likeness = compare_with_header(header, cells);
    if (likeness.is_same)
        return true;
    if (!is_second_header(header, &likeness, text, in_comment))
        return false;
    const bool is_reordered = cells->count == header->names.count && !likeness.has_unknown;
    refuse(source, text, "is a second header, %s; give each table a file of its own",
           is_reordered ? "with the columns in another order"
                        : "with other columns than the first");
}

static bool are_all_numbers(const Row *names) {
    for (size_t i = 0; i < names->count; i++)
        if (names->cells[i].kind != TOKEN_NUMBER)
            return false;
    return true;
}

bool is_header_again(const Header *header, const Source *source, Slice line, Row *scratch) {
    const bool in_comment = is_comment(line);
    const bool is_again =
        slice_matches(trim(line), trim(header->line)) ||
        has_same_names(header, source, line, in_comment, scratch) ||
        (in_comment && has_same_names(header, source, comment_text(line), true, scratch));
    if (is_again && !in_comment && are_all_numbers(&header->names))
        refuse(source, line,
               "may be a game, or the header again; if it is the header, remove it, and if it is "
               "a game, give the columns names that are not numbers");
    return is_again;
}
