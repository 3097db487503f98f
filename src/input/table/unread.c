#include "unread.h"

#include "cell.h"
#include "input/rules/advice.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/text/quote.h"

/* Returns the remark that an unread cell calls for. `is_first` says that no text is before it. */
static Remark remark_for(const Header *header, size_t column, Slice text, bool is_first) {
    const Format *format = header->format;
    const Role role = header->uses[column].role;
    if (column == 0 && comment_opens(text))
        return REMARK_ROW;
    if ((role == ROLE_LABEL || is_first) && cell_hints_at_total(text))
        return REMARK_ROW;
    if (format->columns) /* The user has chosen what is read. */
        return REMARK_NONE;
    if (role == ROLE_LABEL && number_has_form(text))
        return REMARK_NONE;
    if (format_is_claim(format, text))
        return REMARK_CLAIM;
    if (role == ROLE_NUMBER) /* Under a merged cell, 5x or NaN may be a spoilt pile. */
        return cell_wording(text) == WORDING_DATA ? REMARK_NUMBER : REMARK_NONE;
    if (role == ROLE_LABEL || format->pairs)
        return REMARK_NONE;
    return number_has_form(text) || cell_holds_numbers(text) ? REMARK_NUMBER : REMARK_NONE;
}

/* This is a shortcut through remark_for, for a free column after the first: words there have no
 * remark, if they are too long or too short to be a player's name. */
static bool is_surely_silent(const Header *header, size_t column, Slice cell) {
    const Format *format = header->format;
    if (column == 0 || header->uses[column].role != ROLE_OTHER)
        return false;
    if (format->columns || cell.length == 0)
        return true;
    const bool is_words = is_letter(cell.bytes[0]) && is_letter(cell.bytes[cell.length - 1]);
    return is_words && cell.length != format->names[0].length &&
           cell.length != format->names[1].length;
}

__attribute__((noinline)) static bool is_silent(const Header *header, size_t column, Slice cell) {
    const Slice text = field_trim(cell);
    if (column == 0 && cell_is_total(text))
        return false;
    const Remark remark = remark_for(header, column, text, column == 0);
    return remark == REMARK_NONE || header->text->log->remarked[remark];
}

bool unread_is_silent(const Header *header, size_t column, Slice cell) {
    return is_surely_silent(header, column, cell) || is_silent(header, column, cell);
}

void unread_tell(const Header *header, const Row *row, size_t number_count, size_t first) {
    Log *log = row->text->log;
    for (size_t i = first; i < row->filled; i++) {
        if (use_is_read(header->uses[i], number_count))
            continue;
        const Slice text = row_text(row, i);
        const Remark remark = remark_for(header, i, text, i == first);
        if (remark == REMARK_NONE || log->remarked[remark])
            continue;
        const Slice name = row_text(&header->names, i);
        if (remark == REMARK_ROW)
            log_remark(log, remark, row_place(row, i),
                       "the row '%s' is read; if it is a total or a comment, remove it",
                       quote(text).text);
        else
            log_remark(log, remark, row_place(row, i),
                       "'%s' under '%s' is not read: %s; to choose,%s use %s", quote(text).text,
                       quote(name).text, header->reading,
                       name.length == 0 ? " name that column and" : "",
                       advice_columns(header->format));
    }
}
