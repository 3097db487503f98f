#include "cause.h"

#include "advice.h"
#include "comment.h"
#include "input/text/quote.h"
#include "syntax.h"

/* The field that is refused. Each refuse_ function below records the error if it knows the cause,
 * and returns whether it did. */
typedef struct {
    const Line *line;
    const Format *format;
    Slice field;
    Slice rest; /* the field, and all that follows it on its line up to any comment */
    Fault fault;
} Bad;

static bool say(const Bad *bad, const char *cause) {
    Text *text = bad->line->text;
    log_fail(text->log, text->place, "'%s' %s", quote(bad->field).text, cause);
    return true;
}

/* "Run 7" and "#,size,note" hold no game, but could be neither skipped nor read as the header. */
static bool refuse_title(const Bad *bad) {
    const Hint hint = bad->line->hint;
    if (hint != HINT_TITLE && hint != HINT_FIRST_TITLE)
        return false;
    const bool is_hash = slice_equals(field_unquote(bad->field), slice_of("#"));
    if (number_is_placeholder(bad->field) && !is_hash)
        return false;
    Text *text = bad->line->text;
    log_fail(text->log, text->place,
             "'%s' is not a number; if this line is only a title, %s, and if it is a table's, "
             "have a header on top and pick from it with %s",
             quote(bad->field).text, advice_drop(bad->format, hint == HINT_FIRST_TITLE),
             advice_columns(bad->format));
    return true;
}

/* In "7 6 Y #seed", the Y would be the last field if the # did not touch a word. */
static bool refuse_after_claim(const Bad *bad) {
    Text *text = bad->line->text;
    Slice after = slice_from(bad->rest, bad->field.length);
    const Slice next = syntax_take_field(&after);
    if (slice_starts(next, "#")) {
        const Place place = place_after(text->place, slice_between(bad->rest.bytes, next.bytes));
        log_fail(text->log, place, "'%s' follows the winner; %s", quote(next).text, advice_hash);
    } else {
        log_fail(text->log, text->place,
                 "'%s' names a player, but is not the line's last field; move it there, or have a "
                 "header on top and pick from it with %s",
                 quote(bad->field).text, advice_columns(bad->format));
    }
    return true;
}

static bool refuse_player(const Bad *bad) {
    const Format *format = bad->format;
    if (!format_is_player(format, bad->field))
        return false;
    if (format->claims)
        return refuse_after_claim(bad);
    if (!bad->line->now.started)
        return false;
    if (format->operands)
        return say(bad, "names a player; to check that claim, put --expect before it");
    if (has_counts(format->layout) || format->layout == LAYOUT_ONE)
        return say(bad, "names a player; remove it, and to check such claims, use --compare");
    return say(bad, "names a player; to check such claims, read the file with --check");
}

static bool refuse_code(const Bad *bad, bool is_named) {
    if (!is_letter(bad->field.bytes[0]) || bad->fault == FAULT_PLACEHOLDER)
        return false;
    const char *equals = memchr(bad->rest.bytes, '=', bad->rest.length);
    if (equals && equals - bad->rest.bytes >= PREFIX_MAX_LENGTH)
        return say(bad, "starts a prefix that is too long; it may have 256 bytes up to its =");
    if (equals && bad->format->pairs && !is_named)
        return say(bad, "is not a budget's name; write them as a=7 b=6");
    const Slice after = slice_from(bad->rest, bad->field.length);
    const bool is_call = after.length > 0 && is_opener(after.bytes[0]);
    if (bad->line->closer == 0 && (equals || is_call))
        return say(bad, "is code, which is not run; give only the list, written out: [1, 2] or "
                        "p = [1, 2]");
    return false;
}

static bool refuse_comment(const Bad *bad) {
    if (bad->line->has_comments || (bad->fault != FAULT_HASH && !comment_opens(bad->field)))
        return false;
    return say(bad, "is not a number, and no comment can stand in operands or in a table's cell; "
                    "remove it");
}

static bool refuse_dashes(const Bad *bad) {
    if (!bad->line->has_comments || bad->line->now.started || !slice_contains(bad->field, "--"))
        return false;
    Text *text = bad->line->text;
    log_fail(text->log, text->place,
             "'%s' is not a number; remove this line, or if it is below a header that was not "
             "understood, pick from that with %s",
             quote(bad->field).text, advice_columns(bad->format));
    return true;
}

/* A file's name has a letter or a slash. So have 0xff and NaN, but those have their own advice. */
static bool may_be_file(const Bad *bad) {
    if (bad->line->hint != HINT_FILE || bad->line->now.started)
        return false;
    if (bad->fault == FAULT_HEXADECIMAL || bad->fault == FAULT_PLACEHOLDER ||
        bad->fault == FAULT_POWER)
        return false;
    for (size_t i = 0; i < bad->field.length; i++) {
        const unsigned char byte = (unsigned char)bad->field.bytes[i];
        if (is_letter(byte) || byte == '/' || (byte >= 0x80 && bad->fault == FAULT_TEXT))
            return true;
    }
    return false;
}

static void refuse_text(const Bad *bad) {
    Text *text = bad->line->text;
    const bool is_word = bad->fault == FAULT_TEXT && is_letter(bad->field.bytes[0]);
    if (may_be_file(bad))
        log_fail(text->log, text->place, "'%s' %s, or if it is a file, put -f before it",
                 quote(bad->field).text, number_explain(bad->fault));
    else if (is_word && bad->line->has_comments)
        say(bad, advice_word);
    else
        say(bad, number_explain(bad->fault));
}

void cause_refuse_field(const Line *line, size_t length, Fault fault, bool is_named) {
    Text *text = line->text;
    Bad bad = {.line = line, .format = line->format, .fault = fault};
    bad.field = text_slice(text, 0, length);
    if (number_has_form(bad.field)) { /* -1 or 2.5 is its own cause. */
        say(&bad, number_explain(fault));
        return;
    }
    /* Looking to the line's end may move the text, so the field is taken anew. */
    const size_t end = line->has_comments ? comment_find(text, length) : text_line_end(text, 0);
    bad.rest = text_slice(text, 0, end);
    bad.field = text_slice(text, 0, length);
    if (!refuse_code(&bad, is_named) && !refuse_player(&bad) && !refuse_title(&bad) &&
        !refuse_comment(&bad) && !refuse_dashes(&bad))
        refuse_text(&bad);
}
