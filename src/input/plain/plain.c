/* A static function that returns a pointer gives the end of what it read, or NULL if that is not
 * plain. Those marked flatten run once a line, where calls would cost as much as the work. */
#include "plain.h"

#include "input/rules/number.h"
#include "input/table/unread.h"
#include "input/text/field.h"

enum { MOST_VALUES = 512 /* that are converted at once */, LONGEST_CLAIM = 32 };

static bool needs_values(const Format *format) {
    const Bounds *bounds = &format->bounds;
    return format->all_piles || bounds->min > 0 ||
           least(bounds->max, least(bounds->length, bounds->sum)) < UINT64_MAX;
}

/* For the winner, any pile of several digits is as good as 10, and none counts after it. */
static void add_unconverted(Game *game, Run run, Gap gap) {
    const size_t step = 1U + gap.length;
    stonegame_piles_stream stream = game->stream;
    const char *at = run.start;
    /* A long row of 1s would be the slowest case, but its text repeats. */
    if (run.count > MOST_VALUES && !stream.larger && at[0] == '1' && at[1] == gap.first &&
        memcmp(at, at + step, (size_t)(run.end - at) - step) == 0)
        stream.ones += run.count;
    else
        for (; at < run.end && !stream.larger; at += step)
            stonegame_piles_add(&stream, is_digit(at[1]) ? 10 : (uint64_t)(*at - '0'));
    game->stream = stream;
    game->count += run.count;
}

static const char *read_line_end(const char *at) {
    const Gap end = scan_line_end(at);
    return end.length > 0 ? at + end.length : NULL;
}

/* A short name of letters alone. One byte picks the name to compare with, as a branch would be
 * mispredicted half the time. */
static const char *read_claim(const char *at, Tally *tally) {
    const Slice *names = tally->format->names;
    const size_t last = (names[1].length - 1) % LONGEST_CLAIM;
    const bool second = at[last] == names[1].bytes[last];
    for (size_t i = 0; i < names[second].length; i++, at++)
        if (*at != names[second].bytes[i] || !is_letter(*at) || i == LONGEST_CLAIM)
            return NULL;
    tally->game.claim = second;
    return at;
}

/* What follows a line's last number: the claim if there are claims, and perhaps a blank. */
static const char *finish_line(const char *at, Tally *tally) {
    if (tally->format->claims) {
        const Gap gap = scan_separator(at);
        if (gap.length == 0 || !(at = read_claim(at + gap.length, tally)))
            return NULL;
    }
    return read_line_end(*at == ' ' ? at + 1 : at);
}

/* "7 6" or "7,6,Y" */
__attribute__((flatten)) static const char *read_pair(const char *at, Tally *tally) {
    if (!(at = scan_number(at, &tally->game.head[0])))
        return NULL;
    const Gap gap = scan_separator(at);
    if (gap.length == 0 || !(at = scan_number(at + gap.length, &tally->game.head[1])))
        return NULL;
    return finish_line(at, tally);
}

/* "1 1 5" or "1, 1, 5, A". In a layout with counts, a line with its count comes first. */
__attribute__((flatten)) static const char *take_piles(const char *at, Tally *tally) {
    const bool counted = has_counts(tally->format->layout);
    uint64_t count = 0;
    if (counted && !((at = scan_number(at, &count)) && (at = read_line_end(at))))
        return NULL;
    const Gap first = scan_separator(scan_digits(at));
    const Gap gap = first.length > 0 ? first : (Gap){' ', ' ', 1};
    uint64_t values[MOST_VALUES];
    const bool converts = needs_values(tally->format);
    const Run run =
        converts ? scan_values(at, gap, MOST_VALUES, values) : scan_run(at, gap, UINT64_MAX);
    const char *end = finish_line(run.end, tally);
    if (!end || run.count == 0 || (counted && run.count != count))
        return NULL;
    if (converts)
        return tally_try(tally, values, (size_t)run.count) ? end : NULL;
    add_unconverted(&tally->game, run, gap);
    tally->game.digits = run.start;
    return end;
}

static const char *skip_cell(const char *at, char separator, const Header *header, size_t index) {
    const char *end = scan_text(at, separator);
    return unread_is_silent(header, index, slice_between(at, end)) ? end : NULL;
}

/* "3,edge case,7,6,Y": a cell for each column, with no quotes or padding. */
__attribute__((flatten)) static const char *read_row(const char *start, const Header *header,
                                                     Tally *tally, uint64_t *values) {
    const char separator = header->names.split.separator;
    if (separator == ' ' || separator == '|' || !(is_digit(*start) || is_letter(*start)))
        return NULL;
    const char *at = start;
    size_t index = 0;
    size_t read = 0; /* it falls short if --columns names one twice */
    do {
        const Use use = header->uses[index];
        if (use.role == ROLE_NUMBER || use.role == ROLE_CLAIM) {
            at =
                use.role == ROLE_CLAIM ? read_claim(at, tally) : scan_number(at, &values[use.slot]);
            read++;
        } else {
            at = skip_cell(at, separator, header, index);
        }
    } while (at && ++index < header->names.count && *at++ == separator);
    const bool is_whole =
        index == header->names.count && read == header->columns.count + tally->format->claims;
    return is_whole && at - start <= TEXT_REACH ? read_line_end(at) : NULL;
}

static const char *take_piles_row(const char *at, const Header *header, Tally *tally) {
    uint64_t values[MOST_VALUES];
    const size_t count = header->columns.count;
    const char *end = count <= MOST_VALUES ? read_row(at, header, tally, values) : NULL;
    return end && tally_try(tally, values, count) ? end : NULL;
}

static const char *take_pair(const char *at, const Header *header, Tally *tally) {
    const Bounds *bounds = &tally->format->bounds;
    uint64_t *budgets = tally->game.head;
    if (header->splits_rows)
        at = header->columns.count == 2 ? read_row(at, header, tally, budgets) : NULL;
    else
        at = read_pair(at, tally);
    if (!at || !is_within(bounds, budgets[0]) || !is_within(bounds, budgets[1]))
        return NULL;
    tally->game.count = 2;
    return at;
}

bool plain_take_game(Text *text, const Header *header, Builder *builder) {
    Tally *tally = &builder->tally;
    const Format *format = tally->format;
    /* With counts, the rules read the first game, and one that follows a count of 0. */
    const bool has_lines = format->layout == LAYOUT_LINES;
    if (text->place.column != 1 || tally->games == format->bounds.count ||
        !(has_lines || (builder->counts.length > 0 && !header->splits_rows &&
                        counts_allow_game(&builder->counts, tally))))
        return false;
    const char *end = format->pairs         ? take_pair(text->at, header, tally)
                      : header->splits_rows ? take_piles_row(text->at, header, tally)
                                            : take_piles(text->at, tally);
    if (!end)
        return false;
    tally_end_game(tally, text->place.line);
    text->at = end;
    text->place.line += has_lines || format->pairs ? 1 : 2;
    return true;
}

__attribute__((flatten)) void plain_take_rows(Text *text, const Header *header, Builder *builder) {
    const Format *format = builder->tally.format;
    const bool is_column = format->layout == LAYOUT_UNSTATED && header->columns.count == 1;
    if (format->pairs || builder->draft.opened || !(is_column || format->layout == LAYOUT_ONE))
        return;
    for (const char *end; (end = take_piles_row(text->at, header, &builder->tally)); text->at = end)
        text->place.line++;
}

static const char *digits_before(const char *end) {
    while (is_digit(end[-1]))
        end--;
    return end;
}

/* The rules are left the run's last number, since that may go on: in the next read, or as 5.0. */
static void take_run(Text *text, Tally *tally, Gap gap, uint64_t left) {
    const char *start = text->at + gap.length;
    uint64_t values[MOST_VALUES];
    const bool converts = needs_values(tally->format);
    Run run = converts ? scan_values(start, gap, least(left, MOST_VALUES), values)
                       : scan_run(start, gap, left);
    if (run.count < 2 || (converts && !tally_try(tally, values, (size_t)run.count - 1)))
        return;
    run = (Run){start, digits_before(run.end) - gap.length, run.count - 1};
    if (!converts)
        add_unconverted(&tally->game, run, gap);
    if (gap.last == '\n')
        text_skip_lines(text, (size_t)(digits_before(run.end) - text->at), run.count);
    text_skip(text, (size_t)(run.end - text->at));
}

/* A column in another spelling, such as NumPy's 1.5e+03, needs only the rules for a number. */
static void take_column(Text *text, Tally *tally, uint64_t left) {
    for (const char *at; left > 1 && (at = read_line_end(text->at)) != NULL; left--) {
        const Slice field = {at, (size_t)(scan_text(at, ' ') - at)};
        uint64_t pile;
        if (!read_line_end(at + field.length) || number_read(field, &pile) ||
            !tally_try(tally, &pile, 1))
            return;
        text->at = at + field.length;
        text->place = (Place){text->place.line + 1, field.length + 1};
    }
}

/* Once the rules have passed a gap and a plain number, more of the same would tell them nothing
 * new, unless these are groups of digits as in 1,200,300. */
Gap plain_take_run(Text *text, const Token *number, Gap before, Builder *builder) {
    Tally *tally = &builder->tally;
    const Counts *counts = &builder->counts;
    const Gap gap = ends_line(*text->at) ? scan_line_end(text->at) : scan_separator(text->at);
    if (gap.length == 0 || !is_digit(text->at[gap.length]))
        return (Gap){0};
    if (memcmp(&gap, &before, sizeof gap) != 0 || tally->game.count < GAME_HEAD ||
        number->groups > 1)
        return gap;
    const uint64_t left = counts->in_game ? counts->length - tally->game.count : UINT64_MAX;
    if (scan_number(number->text.bytes, &(uint64_t){0}) == text->at)
        take_run(text, tally, gap, left);
    else if (gap.last == '\n')
        take_column(text, tally, left);
    return gap;
}
