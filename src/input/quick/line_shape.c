#include "line_shape.h"

#include "input/game/layout.h"
#include "input/lex/field.h"
#include "input/lex/lexer.h"

/* What the tokens of a line or a cell come to. Its numbers are kept without their quotes. */
typedef struct {
    size_t count; /* of its numbers */
    Slice first, second, last;
    Slice gap;        /* between two piles; the widest, if they differ in padding */
    bool is_uneven;   /* They differ in more, or only some numbers have quotes. */
    bool has_quotes;  /* The first number has. */
    bool is_swapped;  /* The first number is named b. */
    bool is_enclosed; /* The numbers stand in quotes or in a cell together. */
    bool has_list;
    size_t before_list; /* how many numbers stand before its bracket */
    Slice claim, comment;
} Outline;

static bool are_gaps_alike(Slice gap, Slice other) {
    return slice_is_same(gap, other) || (has_only(gap, SPACE) && has_only(other, SPACE));
}

static void note_gap(Outline *outline, Slice gap) {
    /* The gap after a count that stands before a bracket is none of the list's. */
    const bool is_first = outline->count == (outline->has_list ? outline->before_list + 1 : 1);
    if (!is_first && outline->count > 1 && !are_gaps_alike(gap, outline->gap))
        outline->is_uneven = true;
    if (is_first || gap.length > outline->gap.length)
        outline->gap = gap;
}

static void note_number(Outline *outline, const Lexer *lexer) {
    const Slice text = lexer->token.text;
    const Slice number = unquote(text);
    if (outline->count == 0) {
        outline->first = number;
        outline->has_quotes = starts_in(text, QUOTE);
        outline->is_swapped = lexer->budget_name == 'b';
    } else {
        note_gap(outline, slice_between(slice_end(outline->last), number.bytes));
    }
    if (outline->count == 1)
        outline->second = number;
    if (text.length - number.length != (outline->has_quotes ? strlen("\"\"") : 0))
        outline->is_uneven = true;
    outline->last = number;
    outline->count++;
}

/* Returns false unless there are numbers, and at most one list, which is whole and comes last. */
static bool find_outline(Outline *outline, Lexer lexer) {
    while (lexer_next(&lexer)) {
        const bool is_after_list = outline->has_list && !lexer.in_brackets;
        switch (lexer.token.kind) {
        case TOKEN_NUMBER:
            if (is_after_list)
                return false;
            note_number(outline, &lexer);
            break;
        case TOKEN_OPEN:
            if (outline->has_list)
                return false;
            outline->has_list = true;
            outline->before_list = outline->count;
            break;
        case TOKEN_CLOSE:
            if (!outline->has_list)
                return false;
            break;
        case TOKEN_CLAIM:
            outline->claim = lexer.token.text;
            break;
        default: /* The rules have passed the line, so this is a quote. */
            outline->is_enclosed = true;
        }
    }
    /* The first two bytes, "//" or "# ", are what makes a comment one. */
    const Slice comment = lexer_rest(&lexer);
    outline->comment = slice_from(comment, (size_t)min_of(comment.length, strlen("//")));
    /* Whether "1,500" in quotes is one number or two depends on its digits. */
    const bool may_be_grouped =
        outline->is_enclosed && !outline->has_list && slice_is(outline->gap, ",");
    return outline->count > 0 && !lexer.in_brackets && !may_be_grouped;
}

/* Adds the piles from `first` to the last. */
static bool add_piles(Shape *shape, const Progress *progress, const Outline *outline, Slice first) {
    if (first.bytes == outline->last.bytes)
        return shape_add_number(shape, first, 0);
    const Slice piles = slice_between(first.bytes, slice_end(outline->last));
    return !outline->is_uneven && shape_add_run(shape, progress, piles, outline->gap);
}

bool shape_add_list(Shape *shape, const Progress *progress, Slice list) {
    Source text = source_of_text(list, (Place){0});
    Outline outline = {.is_enclosed = true};
    return !slice_has(list, '"') &&
           find_outline(&outline, lexer_for_cell(&text, progress->format)) &&
           add_piles(shape, progress, &outline, outline.first);
}

static bool add_numbers(Shape *shape, const Progress *progress, const Outline *outline,
                        bool starts_with_count) {
    /* A line of a longer game must leave any list as it found it. */
    if (is_game_under_way(progress) &&
        (outline->has_list || outline->is_enclosed || progress->format->pairs))
        return false;
    if (outline->has_list && outline->before_list != (starts_with_count ? 1 : 0))
        return false;
    if (progress->format->pairs)
        return outline->count == 2 &&
               shape_add_number(shape, outline->first, outline->is_swapped ? 1 : 0) &&
               shape_add_number(shape, outline->last, outline->is_swapped ? 0 : 1);
    if (starts_with_count)
        return shape_add(shape, SLOT_COUNT, outline->first, 0) &&
               add_piles(shape, progress, outline, outline->second);
    return add_piles(shape, progress, outline, outline->first);
}

/* Sets a literal to the end of one line and the lead of the next. */
static bool set_line_break(Literal *literal, Slice end, Slice lead) {
    char bytes[VECTOR];
    if (end.length + lead.length > sizeof bytes)
        return false;
    memcpy(bytes, end.bytes, end.length);
    memcpy(bytes + end.length, lead.bytes, lead.length);
    return literal_set(literal, (Slice){bytes, end.length + lead.length});
}

static void make_column(Shape *shape, const Progress *progress, Slice line) {
    const Slice pile = shape->slots[0].field;
    const Slice lead = slice_between(line.bytes, pile.bytes);
    const Slice end = slice_between(slice_end(pile), slice_end(line));
    shape->column = run_for(progress->format, progress->capacity);
    shape->column.has_decimals = shape->slots[0].kind == SLOT_DECIMAL;
    shape->column_lead = lead.length;
    shape->is_column = set_line_break(&shape->column.gap, end, lead);
}

/* Puts a line with only a count before the shape. That line ends as this one does. */
static bool add_line_for_count(Shape *shape, Slice line) {
    const Slice lead = slice_between(line.bytes, shape->slots[0].field.bytes);
    Slice end = line;
    cut_until(&end, LINE_ENDS);
    memmove(shape->slots + 1, shape->slots, shape->slot_count * sizeof *shape->slots);
    shape->slot_count++;
    shape->slots[0].kind = SLOT_COUNT;
    shape->lead = (Literal){.length = 0};
    shape->lines = 2;
    return set_line_break(&shape->slots[0].after, end, lead);
}

bool shape_of_line(Shape *shape, const Progress *progress, Slice line) {
    const Format *format = progress->format;
    Source text = source_of_text(line, (Place){0});
    Outline outline = {0};
    if (!find_outline(&outline, lexer_for_line(&text, format)))
        return false;
    /* Between counted games, the next count is taken to be on this line if the line's first number
     * counts the others, and else on a line of its own. A wrong guess only fails to match. */
    const bool is_part = is_game_under_way(progress);
    const bool needs_count = !is_part && !format->pairs && layout_needs_count(progress);
    const bool starts_with_count = needs_count && !format->exact && outline.count > 1 &&
                                   token_of(outline.first).value == outline.count - 1;
    shape_start(shape);
    if (!add_numbers(shape, progress, &outline, starts_with_count) ||
        (outline.claim.length && !shape_add_claim(shape, format, outline.claim)) ||
        (outline.comment.length && !shape_add(shape, SLOT_NOTE, outline.comment, 0)) ||
        !shape_finish(shape, line, ONE_BLANK))
        return false;
    if (is_part && outline.count == 1 && !outline.comment.length)
        make_column(shape, progress, line);
    return !needs_count || starts_with_count || add_line_for_count(shape, line);
}
