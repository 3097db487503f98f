#include "batch.h"

#include "input/lex/field.h"
#include "input/table/unread.h"

/* Finds the starts of up to `count` whole lines in a text, and returns how many. */
static size_t find_lines(Batch *batch, Slice text, size_t count) {
    const char end = batch->shape->last_byte;
    const char **starts = batch->starts;
    size_t found = 0;
    starts[0] = text.bytes;
    for (const char *block = text.bytes; found < count && block < slice_end(text); block += BLOCK) {
        /* How many lines a block has is hard to predict, so four are stored for each branch. */
        for (uint64_t ends = scan_for(block, BLOCK, end); ends;) {
            for (size_t i = 0; i < 4; i++) {
                starts[found + 1] = block + lowest_bit(ends | UINT64_C(1) << 63) + 1;
                found += ends != 0;
                ends &= ends - 1;
            }
        }
    }
    return (size_t)min_of(found, count);
}

/* Each function with this mark takes a slot from each of the first `count` lines. It returns how
 * many of them, from the first on, had that. With its calls inlined, it keeps its state in
 * registers. */
#define STEP __attribute__((flatten)) static size_t
typedef size_t Step(Batch *batch, const Slot *slot, size_t count);

/* Returns the literal that a step passes after each field. One with padding would slow the usual
 * loop, so that has a loop of its own, and the step gets an empty one. */
static Literal literal_after(const Slot *slot) {
    return is_padded(&slot->after) ? (Literal){.length = 0} : slot->after;
}

/* Ends a line's field at `end`. Returns whether the literal follows it. */
static bool end_field(const char **cursor, const char *end, const Literal *after) {
    *cursor = end + after->length;
    return LIKELY(literal_is_at(after, end));
}

static size_t take_values(Batch *batch, const Slot *slot, size_t count, bool has_decimals) {
    const Literal after = literal_after(slot);
    const size_t stride = batch->shape->numbers;
    uint64_t *numbers = batch->numbers + slot->index;
    for (size_t i = 0; i < count; i++) {
        const char *at = batch->at[i];
        uint64_t value = 0;
        if (UNLIKELY(!take_value(&at, has_decimals, &value)) ||
            !end_field(&batch->at[i], at, &after))
            return i;
        numbers[i * stride] = value;
    }
    return count;
}

STEP take_numbers(Batch *batch, const Slot *slot, size_t count) {
    return take_values(batch, slot, count, false);
}

STEP take_decimals(Batch *batch, const Slot *slot, size_t count) {
    return take_values(batch, slot, count, true);
}

STEP take_runs(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    const bool holds_all = batch->format->keep == KEEP_ALL;
    Run run = batch->shape->run;
    uint64_t limit = batch->most;
    uint64_t *numbers = batch->numbers;
    for (size_t i = 0; i < count; i++) {
        if (holds_all) {
            run.kept = (size_t)(batch->numbers + BATCH_NUMBERS - numbers);
            limit = min_of(limit, run.kept);
        }
        const char *text = batch->at[i];
        Game game = {.numbers = numbers};
        const char *end = pass_whole_run(&run, text, limit, &game);
        if (!end || !end_field(&batch->at[i], end, &after))
            return i;
        /* Each member is stored alone: a copy of the whole would wait for those just written. */
        Game *stored = &batch->games[i];
        stored->count = game.count;
        stored->numbers = run.kept > 0 ? numbers : NULL;
        stored->text = text;
        stored->stream.ones = game.stream.ones;
        stored->stream.larger = game.stream.larger;
        numbers += min_of(game.count, run.kept);
    }
    return count;
}

STEP take_counts(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    for (size_t i = 0; i < count; i++) {
        const char *at = batch->at[i];
        if (!take_plain_number(&at, &batch->counts[i]) || !end_field(&batch->at[i], at, &after))
            return i;
    }
    return count;
}

STEP take_claims(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    const Literal *names = batch->shape->names;
    for (size_t i = 0; i < count; i++) {
        const char *at = batch->at[i];
        /* A branch on which player it is would often be mispredicted. */
        const stonegame_player claim =
            literal_is_at(&names[1], at) ? STONEGAME_SECOND : STONEGAME_FIRST;
        if (!literal_is_at(&names[claim], at) ||
            !end_field(&batch->at[i], at + names[claim].length, &after))
            return i;
        batch->games[i].claim = claim;
    }
    return count;
}

STEP take_unread_digits(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    for (size_t i = 0; i < count; i++) {
        const size_t length = count_digits(batch->at[i]);
        if (length == 0 || !end_field(&batch->at[i], batch->at[i] + length, &after))
            return i;
    }
    return count;
}

STEP take_labels(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    const LabelKind label_kind = batch->table->header->columns[slot->index].label_kind;
    Label above = batch->table->labels[slot->index];
    for (size_t i = 0; i < count; i++) {
        const char *at = batch->at[i];
        uint64_t value = 0;
        if (!take_plain_number(&at, &value) || !end_field(&batch->at[i], at, &after))
            return i;
        const Label own = label_of_number(value);
        if (judge_label(label_kind, &above, &own) != LABEL_FOLLOWS)
            return i;
        above = own;
    }
    return count;
}

/* Returns the text from here that has no quote, no control and no `stop`. */
static Slice find_text(const char *start, char stop) {
    for (const char *at = start;; at += VECTOR) {
        const Bytes bytes = vector_load(at);
        const uint64_t stops =
            vector_mask((bytes == (uint8_t)stop) | (bytes == '"') | (bytes < ' '));
        if (stops)
            return slice_between(start, at + lowest_bit(stops));
    }
}

/* Returns whether a cell's text leaves its row as the shape has it: with as many cells, and as no
 * comment or footer. */
static bool keeps_row(Slice text, char stop, bool is_first) {
    if (stop == '"')
        return true;
    if (stop == '|' && slice_last(text) == '\\') /* Markdown's \| ends no cell. */
        return false;
    if (is_first) {
        const char first = slice_at(skip_span(text, SPACE), 0);
        return is_in(first, LETTERS | DIGITS) ||
               (!is_ascii(first) && !slice_starts(text, "\uFEFF"));
    }
    return stop != ' ' || text.length > 0;
}

STEP take_texts(Batch *batch, const Slot *slot, size_t count) {
    const Literal after = literal_after(slot);
    const char stop = slot->stop;
    const bool is_first = slot == batch->shape->slots;
    for (size_t i = 0; i < count; i++) {
        const Slice text = find_text(batch->at[i], stop);
        if (!keeps_row(text, stop, is_first) || !end_field(&batch->at[i], slice_end(text), &after))
            return i;
        batch->texts[i] = text;
    }
    return count;
}

static Token cell_of(Slice text, char stop) {
    return token_of(stop == '"' ? (Slice){text.bytes - 1, text.length + 2} : trim(text));
}

/* The rules for unread cells and for labels judge each text. A label may not be empty. */
STEP take_words(Batch *batch, const Slot *slot, size_t count) {
    const Column column = batch->table->header->columns[slot->index];
    const bool is_compared = column.role == ROLE_LABEL && compares_labels(batch->table);
    Label above = is_compared ? batch->table->labels[slot->index] : (Label){0};
    count = take_texts(batch, slot, count);
    for (size_t i = 0; i < count; i++) {
        const Token cell = cell_of(batch->texts[i], slot->stop);
        if ((column.role == ROLE_LABEL && cell.kind == TOKEN_EMPTY) ||
            judge_unread(batch->format, column.role, &cell) != HARMLESS)
            return i;
        if (!is_compared)
            continue;
        const Label own = label_of(&cell);
        if (judge_label(column.label_kind, &above, &own) != LABEL_FOLLOWS)
            return i;
        above = own;
    }
    return count;
}

static size_t take_literals(Batch *batch, Literal literal, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!pass_literal(&literal, &batch->at[i]))
            return i;
    return count;
}

static size_t take_slots(Batch *batch, size_t count) {
    static Step *const steps[] = {[SLOT_NUMBER] = take_numbers, [SLOT_DECIMAL] = take_decimals,
                                  [SLOT_RUN] = take_runs,       [SLOT_COUNT] = take_counts,
                                  [SLOT_CLAIM] = take_claims,   [SLOT_DIGITS] = take_unread_digits,
                                  [SLOT_LABEL] = take_labels,   [SLOT_WORDS] = take_words,
                                  [SLOT_NOTE] = take_texts};
    const Shape *shape = batch->shape;
    if (shape->lead.length > 0 || is_padded(&shape->lead))
        count = take_literals(batch, shape->lead, count);
    for (const Slot *slot = shape->slots; slot < shape->slots + shape->slot_count && count > 0;
         slot++) {
        count = steps[slot->kind](batch, slot, count);
        if (is_padded(&slot->after))
            count = take_literals(batch, slot->after, count);
    }
    return count;
}

/* Each of the next three returns how many of the first `count` lines pass its test. */

static size_t count_within_bounds(const Batch *batch, size_t count) {
    const Bounds *bounds = &batch->format->bounds;
    if (!has_bounds_on_values(bounds))
        return count;
    for (size_t i = 0; i < count * batch->shape->numbers; i++)
        if (!is_within(bounds, batch->numbers[i]))
            return i / batch->shape->numbers;
    return count;
}

/* If the header names the game's first column by a number, a row with that may be the header. */
static size_t count_unlike_header(const Batch *batch, size_t count) {
    if (!batch->table || !has_number_for_first_name(batch->table->header))
        return count;
    const Header *header = batch->table->header;
    const uint64_t name = header->names.cells[header->chosen[0]].value;
    for (size_t i = 0; i < count; i++)
        if (batch->numbers[i * batch->shape->numbers] == name)
            return i;
    return count;
}

static size_t count_rightly_counted(const Batch *batch, size_t count) {
    const Shape *shape = batch->shape;
    if (shape->slots[0].kind != SLOT_COUNT)
        return count;
    for (size_t i = 0; i < count; i++)
        if (batch->counts[i] != (shape->has_run ? batch->games[i].count : shape->numbers))
            return i;
    return count;
}

size_t batch_read(Batch *batch, const Source *source, size_t count) {
    const Shape *shape = batch->shape;
    if (shape->numbers > batch->most)
        return 0;
    if (!shape->has_run)
        count = (size_t)min_of(count, BATCH_NUMBERS / shape->numbers);
    /* So no row is longer than the rules allow. */
    const Slice text = slice_head(slice_between(source->at, source->end), LONGEST_LINE - BLOCK);
    count = find_lines(batch, text, count * shape->lines) / shape->lines;
    if (shape->lines == 1)
        memcpy(batch->at, batch->starts, count * sizeof *batch->at);
    else
        for (size_t i = 0; i < count; i++)
            batch->at[i] = batch->starts[i * shape->lines];
    count = take_slots(batch, count);
    count = count_within_bounds(batch, count);
    count = count_unlike_header(batch, count);
    return count_rightly_counted(batch, count);
}

uint64_t batch_count_numbers(const Batch *batch, size_t count) {
    if (!batch->shape->has_run)
        return count * batch->shape->numbers;
    uint64_t numbers = 0;
    for (size_t i = 0; i < count; i++)
        numbers += batch->games[i].count;
    return numbers;
}

const Game *batch_games(Batch *batch, uint64_t line, size_t count) {
    const size_t numbers = batch->shape->numbers;
    const size_t lines = batch->shape->lines;
    const bool has_run = batch->shape->has_run; /* That has stored the rest of its game. */
    Game *games = batch->games;
    for (size_t i = 0; i < count; i++) {
        games[i].line = line + i * lines;
        if (!has_run) {
            games[i].count = numbers;
            games[i].numbers = batch->numbers + i * numbers;
        }
    }
    if (has_run || batch->format->pairs)
        return games;
    for (size_t i = 0; i < count; i++) {
        games[i].stream = (stonegame_piles_stream){0};
        for (size_t j = 0; j < numbers; j++)
            stonegame_piles_add(&games[i].stream, games[i].numbers[j]);
    }
    return games;
}

static void append_run(Game *game, size_t kept, const Game *run) {
    for (size_t i = 0; i < run->count && game->count + i < kept; i++)
        game->numbers[game->count + i] = run->numbers[i];
    game->count += run->count;
    if (!game->stream.larger) {
        game->stream.ones += run->stream.ones;
        game->stream.larger = run->stream.larger;
    }
}

void batch_append(const Batch *batch, size_t count, Game *game, size_t kept) {
    Game whole = *game; /* A copy stays in registers. */
    if (batch->shape->has_run)
        for (size_t i = 0; i < count; i++)
            append_run(&whole, kept, &batch->games[i]);
    else
        for (size_t i = 0; i < count * batch->shape->numbers; i++)
            game_add(&whole, kept, batch->numbers[i]);
    *game = whole;
}

const char *batch_end(const Batch *batch, size_t count) {
    return batch->starts[count * batch->shape->lines];
}
