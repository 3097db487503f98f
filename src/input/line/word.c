#include "word.h"

#include "input/game/layout.h"
#include "input/lex/claim.h"
#include "input/lex/field.h"
#include "input/lex/syntax.h"

static void check_not_player(const Lexer *lexer, Slice rest) {
    const Format *format = lexer->format;
    if (!is_player(format, lexer->token.text))
        return;
    if (lexer->has_claims)
        refuse(lexer->source, rest,
               "goes on after the winner; put the winner last, and blanks around the # of any "
               "comment");
    if (!lexer->is_first && !lexer->in_brackets)
        refuse(lexer->source, lexer->token.text, "names a player; to check that claim, use %s",
               format->operands ? "--expect before it" : "--check, with a game on each line");
}

/* `rest` starts with a word, and has an = that is no prefix of a list or a budget. */
_Noreturn static void refuse_code(const Lexer *lexer, Slice rest) {
    const Format *format = lexer->format;
    const Slice word = lexer->token.text;
    const Slice code = cut_until(&rest, EQUALS);
    const Slice value = skip_span(rest, EQUALS | BLANKS);
    if (code.length >= LONGEST_PREFIX)
        refuse(lexer->source, word,
               "starts more than 256 bytes of code before an =; shorten that, or remove it");
    if (format->pairs)
        refuse(lexer->source, word,
               "is code, which is not run; write only the budgets, as in 7 6 or a=7 b=6");
    const bool is_alone = !slice_has(value, '=') && !has_any(value, OPENERS);
    if (format->operands && is_alone && starts_in(value, DIGITS))
        refuse(lexer->source, word,
               "has no list in brackets after its =; a shell removes the braces of {1,2}, so put "
               "the whole list in quotes, or give only the piles");
    refuse(lexer->source, word,
           "is code, which is not run; write only the list, as in [1, 2] or p = [1, 2]");
}

void refuse_word(const Lexer *lexer, Progress *progress) {
    const Slice word = lexer->token.text;
    const Slice rest = before_comment(lexer_rest(lexer));
    const char *complaint = number_complaint(word);
    check_not_player(lexer, rest);
    if (lexer->format->operands && starts_comment(word, true))
        refuse(lexer->source, word,
               "would start a comment, but only a file may have those; leave it out");
    if (!is_mere_word(word))
        refuse(lexer->source, word, "%s", complaint);
    if (slice_has(rest, '=') && !starts_in(word, DIGITS))
        refuse_code(lexer, rest);
    if (lexer->format->operands && lexer->is_first)
        refuse(lexer->source, word, "%s, or if it is a file, put -f before it", complaint);
    if (lexer->has_claims && !lexer->is_first && word.length == trim(rest).length)
        layout_claim(progress, word); /* It stands where the winner should. */
    refuse(lexer->source, word, "%s%s", complaint,
           lexer->has_comments ? ", or if this line is a title or a footer, remove it" : "");
}
