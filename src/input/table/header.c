#include "header.h"

#include "candidate.h"
#include "caveats.h"
#include "cell.h"
#include "input/rules/advice.h"
#include "input/rules/comment.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "lookalike.h"
#include "underline.h"

#include <stdio.h>
#include <stdlib.h>

enum { EVERY_COMMENT_UNTIL = 100 }; /* Up to this line, each comment is judged as a header. */

void header_init(Header *header, Text *text, const Format *format) {
    *header = (Header){.text = text, .format = format};
}

void header_free(Header *header) {
    free(header->underline);
    free(header->bytes);
    free(header->uses);
    row_free(&header->names);
    columns_free(&header->columns);
}

/* Returns the bytes as a string that the caller frees, or NULL on an error. */
static char *copy_of(Slice bytes, Log *log) {
    char *copy = log_resize(log, NULL, bytes.length + 1, 1);
    if (copy == NULL)
        return NULL;
    memcpy(copy, bytes.bytes, bytes.length);
    copy[bytes.length] = '\0';
    return copy;
}

void header_keep_underline(Header *header) {
    free(header->underline);
    header->underline = copy_of(field_trim(text_line(header->text)), header->text->log);
}

void header_skip(Header *header, size_t length) {
    Text *text = header->text;
    syntax_skip_line(text, length);
    if (syntax_skip_blank_lines(text) && underline_is_at(text, 0))
        header_keep_underline(header);
    if (underline_fits_header(text, 0, header->names.count))
        text_next_line(text, 0);
}

static void assign_uses(Header *header) {
    const Columns *columns = &header->columns;
    for (size_t i = 0; i < header->names.count; i++) {
        const Slice name = row_text(&header->names, i);
        /* A column with no name is an index before the piles, but after them it may hold more. */
        const bool may_be_merged = i > columns->numbers[0] && cell_is_unnamed(name);
        const bool is_label = cell_heads_labels(name) && !may_be_merged;
        header->uses[i] = (Use){.role = is_label ? ROLE_LABEL : ROLE_OTHER};
    }
    if (columns->claim != NO_COLUMN)
        header->uses[columns->claim] = (Use){.role = ROLE_CLAIM};
    for (uint32_t slot = 0; slot < columns->count; slot++)
        header->uses[columns->numbers[slot]] = (Use){.role = ROLE_NUMBER, .slot = slot};
}

static void describe_reading(Header *header) {
    const Columns *columns = &header->columns;
    const Quote first = quote(row_text(&header->names, columns->numbers[0]));
    const Quote last = quote(row_text(&header->names, columns->numbers[columns->named - 1]));
    const Quote claim = quote(row_text(&header->names, columns->claim));
    char *end = header->reading;
    if (header->format->pairs)
        end += sprintf(end, "A is read from '%s', B from '%s'", first.text, last.text);
    else if (columns->named > 1)
        end += sprintf(end, "piles are read from '%s' to '%s'", first.text, last.text);
    else
        end += sprintf(end, "piles are read from '%s'", first.text);
    if (header->format->claims)
        (void)sprintf(end, ", the winner from '%s'", claim.text);
}

/* Under a header such as "p1,p2", which picks all its columns in order, the rows stay free text:
 * "1 2 3" may follow "1,2". Any other header needs its rows split into cells. */
static bool needs_cells(const Candidate *candidate, const Format *format) {
    if (!candidate->in_order || format->columns)
        return true;
    if (candidate->columns.choice == CHOICE_CERTAIN && !candidate->is_comment) /* "a,b" */
        return true;
    return candidate->names.split.separator == '|' && candidate->names.count > 1;
}

/* Moves the candidate's names and columns into the header. Returns false on an error. */
static bool adopt(Header *header, Candidate *candidate) {
    Text *text = header->text;
    const size_t length = candidate->names.end;
    header->bytes = copy_of(text_slice(text, 0, length), text->log);
    header->uses = log_resize(text->log, NULL, candidate->names.count, sizeof *header->uses);
    if (header->bytes == NULL || header->uses == NULL)
        return false;
    header->line = text->place.line;
    header->has_bars = candidate->names.split.separator == '|';
    header->is_comment = candidate->is_comment;
    header->splits_rows = needs_cells(candidate, header->format);
    header->copy = text_view((Slice){header->bytes, length}, text->place, text->log);
    header->names = candidate->names;
    header->names.text = &header->copy;
    header->columns = candidate->columns;
    candidate->names = (Row){0};
    candidate->columns = (Columns){0};
    return true;
}

/* A check file and a comment need no header, so for them too many columns are only a doubt. */
static void refuse_width(const Header *header, const Candidate *candidate) {
    static const char problem[] = "a header may pick at most 16,384 columns; to read all in order,";
    Text *text = header->text;
    const char *drop = advice_drop(header->format, text->place.line == header->first_line);
    if (header->format->claims || candidate->is_comment)
        log_doubt(text->log, DOUBT_SKIPPED, text->place, "%s %s", problem, drop);
    else
        log_fail(text->log, text->place, "%s %s", problem, drop);
}

static void accept(Header *header, Candidate *candidate) {
    if (candidate->columns.count > MOST_COLUMNS) {
        refuse_width(header, candidate);
        return;
    }
    if (!adopt(header, candidate))
        return;
    assign_uses(header);
    describe_reading(header);
    caveats_tell(header, &candidate->first);
    header_skip(header, header->names.end);
}

bool header_take_line(Header *header, size_t limit, bool may_be_lone) {
    Candidate line;
    if (candidate_of_line(&line, header->text, header->format, limit, may_be_lone) == IS_HEADER)
        accept(header, &line);
    candidate_free(&line);
    return header_is_found(header);
}

/* Judging each of a million comments would be slow. So after line 100, a comment is judged only if
 * no other follows it. */
static bool is_worth_judging(Text *text) {
    const size_t next = underline_next_row(text, 0, 0);
    return text->place.line <= EVERY_COMMENT_UNTIL || comment_body(text, next) == next;
}

bool header_take_comment(Header *header) {
    Text *text = header->text;
    if (!is_worth_judging(text))
        return false;
    Candidate comment;
    const Verdict verdict = candidate_of_comment(&comment, text, header->format);
    if (verdict == IS_HEADER)
        accept(header, &comment);
    else if (verdict == MAYBE_HEADER)
        lookalike_doubt(text, header->format);
    else if (!header->format->columns)
        lookalike_remark(text, header->format);
    candidate_free(&comment);
    return header_is_found(header);
}
