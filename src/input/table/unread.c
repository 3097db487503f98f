#include "unread.h"

#include "input/lex/claim.h"
#include "input/lex/field.h"

typedef enum { OTHER_WORD, GRAND, ALL, TOTALS, SUMMING, TOTAL_OR_SUM } Meaning;

/* Every word of every label comes here, so its length is compared before its letters. */
static Meaning meaning_of(Slice word) {
#define WORD(literal)                                                                              \
    { literal, sizeof(literal) - 1 }
    static const struct {
        Slice word;
        Meaning meaning;
    } meanings[] = {{WORD("total"), TOTAL_OR_SUM}, {WORD("sum"), TOTAL_OR_SUM},
                    {WORD("totals"), TOTALS},      {WORD("subtotal"), SUMMING},
                    {WORD("mean"), SUMMING},       {WORD("average"), SUMMING},
                    {WORD("grand"), GRAND},        {WORD("all"), ALL}};
#undef WORD
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        if (word.length == meanings[i].word.length && slice_matches(word, meanings[i].word))
            return meanings[i].meaning;
    return OTHER_WORD;
}

/* Where each row is a game, a name such as "Total war" is harmless. Where the table is one game, a
 * row of "Total stones" would be a pile too many. */
static Verdict judge_words(Slice cell, bool is_one_game) {
    Slice word = take_word(&cell);
    Meaning meaning = meaning_of(word);
    const bool is_grand = meaning == GRAND;
    if (is_grand) {
        word = take_word(&cell);
        meaning = meaning_of(word);
    }
    Slice next = take_word(&cell);
    if (!next.length) {
        if (is_grand ? slice_is(word, "total") : meaning == TOTAL_OR_SUM || meaning == TOTALS)
            return TOTAL;
        if (meaning == ALL && !is_grand) /* pandas' name for its margins */
            return SUMMARY;
    } else if (!is_one_game) {
        return HARMLESS;
    }
    while (meaning != TOTAL_OR_SUM && meaning != SUMMING) {
        if (!next.length)
            return HARMLESS;
        meaning = meaning_of(next);
        next = take_word(&cell);
    }
    return SUMMARY;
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
