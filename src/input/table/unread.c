#include "unread.h"

#include "input/lex/claim.h"
#include "input/lex/field.h"

/* Every word of every label comes here, so its length is compared before its letters. */
static bool is_among(Slice word, const Slice *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (word.length == words[i].length && slice_matches(word, words[i]))
            return true;
    return false;
}

#define WORD(literal)                                                                              \
    { literal, sizeof(literal) - 1 }

/* The first three name a row of totals. */
static const Slice summing_words[] = {WORD("total"),    WORD("totals"),    WORD("sum"),
                                      WORD("subtotal"), WORD("subtotals"), WORD("mean"),
                                      WORD("average")};
enum { TOTAL_WORDS = 3, SUMMING_WORDS = sizeof summing_words / sizeof *summing_words };

/* The digits of a name such as p17 are a word too, and need not be looked up. */
static bool is_summing(Slice word) {
    return starts_in(word, LETTERS) && is_among(word, summing_words, SUMMING_WORDS);
}

/* Judges a cell that is one word, perhaps after "Grand". */
static Verdict judge_lone_word(Slice word) {
    if (is_among(word, summing_words, TOTAL_WORDS))
        return TOTAL;
    const bool is_margin = slice_is(word, "all"); /* pandas' name for its totals */
    return is_margin || is_summing(word) ? SUMMARY : HARMLESS;
}

/* Where each row is a game, a name such as "Total war" is harmless. Where the table is one game, a
 * row of "Total stones" would be a pile too many. */
static Verdict judge_words(Slice cell, bool is_one_game) {
    Slice first = take_word(&cell);
    if (slice_is(first, "grand"))
        first = take_word(&cell);
    const Slice second = take_word(&cell);
    if (!second.length)
        return judge_lone_word(first);
    if (!is_one_game)
        return HARMLESS;
    for (Slice word = second; word.length; word = take_word(&cell))
        if (is_summing(word))
            return SUMMARY;
    return is_summing(first) ? SUMMARY : HARMLESS;
}

static bool would_be_lost(const Format *format, Role role, const Token *cell) {
    if (format->columns.text) /* The user has said which columns matter. */
        return false;
    if (role == ROLE_LABEL)
        return !format->pairs && cell->kind == TOKEN_NUMBERS;
    if (format->claims && is_player(format, cell->text))
        return true;
    return role != ROLE_FREE && holds_numbers(cell);
}

Verdict judge_unread(const Format *format, Role role, const Token *cell) {
    if (cell->kind == TOKEN_EMPTY)
        return HARMLESS;
    if (would_be_lost(format, role, cell))
        return LOST;
    if (holds_numbers(cell) || cell->text.length < strlen("sum"))
        return HARMLESS;
    return judge_words(cell->text, is_one_game(format->layout));
}
