/* The classes of ASCII bytes. Nothing here depends on the locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A set of classes. A byte is in one class at most, and a byte outside ASCII is in none. */
typedef uint32_t Classes;

enum {
    SPACE = 1 << 0,
    TAB = 1 << 1,
    LINE_ENDS = 1 << 2, /* CR and LF */
    COMMA = 1 << 3,
    SEMICOLON = 1 << 4,
    BAR = 1 << 5,
    OPENERS = 1 << 6, /* ( [ { */
    CLOSERS = 1 << 7, /* ) ] } */
    QUOTE = 1 << 8,   /* the double one */
    HASH = 1 << 9,
    SLASH = 1 << 10,
    BACKSLASH = 1 << 11,
    PLUS = 1 << 12,
    MINUS = 1 << 13,
    FULL_STOP = 1 << 14,
    COLON = 1 << 15,
    EQUALS = 1 << 16,
    UNDERSCORE = 1 << 17,
    BACKTICK = 1 << 18,
    TILDE = 1 << 19,
    DIGITS = 1 << 20,
    CAPITALS = 1 << 21,
    SMALL_LETTERS = 1 << 22,

    BLANKS = SPACE | TAB,
    DELIMITERS = COMMA | SEMICOLON | BAR,
    SEPARATORS = BLANKS | DELIMITERS,
    LETTERS = CAPITALS | SMALL_LETTERS
};

/* Each byte's class. */
extern const Classes byte_classes[UINT8_MAX + 1];

/* Returns the byte's class, or 0 if it has none. */
static inline Classes class_of(char byte) {
    return byte_classes[(uint8_t)byte];
}

/* Returns whether the byte is in one of the classes. */
static inline bool is_in(char byte, Classes classes) {
    return (class_of(byte) & classes) != 0;
}

/* Returns whether the byte is 0 to 9. */
static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* Returns whether the byte is a whole character of ASCII. */
static inline bool is_ascii(char byte) {
    return (uint8_t)byte < 0x80;
}

/* Returns the small letter for a capital, and any other byte as it is. */
static inline char fold_case(char byte) {
    return (char)(byte + ((uint8_t)(byte - 'A') <= 'Z' - 'A') * ('a' - 'A'));
}
