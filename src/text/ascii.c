#include "ascii.h"

/* clang-format off */
const Classes byte_classes[UINT8_MAX + 1] = {
    [' '] = SPACE, ['\t'] = TAB, ['\r'] = LINE_ENDS, ['\n'] = LINE_ENDS,
    [','] = COMMA, [';'] = SEMICOLON, ['|'] = BAR,
    ['('] = OPENERS, ['['] = OPENERS, ['{'] = OPENERS,
    [')'] = CLOSERS, [']'] = CLOSERS, ['}'] = CLOSERS,
    ['"'] = QUOTE, ['#'] = HASH, ['/'] = SLASH, ['\\'] = BACKSLASH,
    ['+'] = PLUS, ['-'] = MINUS, ['.'] = FULL_STOP, [':'] = COLON, ['='] = EQUALS,
    ['_'] = UNDERSCORE, ['`'] = BACKTICK, ['~'] = TILDE,

    ['0'] = DIGITS, ['1'] = DIGITS, ['2'] = DIGITS, ['3'] = DIGITS, ['4'] = DIGITS,
    ['5'] = DIGITS, ['6'] = DIGITS, ['7'] = DIGITS, ['8'] = DIGITS, ['9'] = DIGITS,

    ['A'] = CAPITALS, ['B'] = CAPITALS, ['C'] = CAPITALS, ['D'] = CAPITALS, ['E'] = CAPITALS,
    ['F'] = CAPITALS, ['G'] = CAPITALS, ['H'] = CAPITALS, ['I'] = CAPITALS, ['J'] = CAPITALS,
    ['K'] = CAPITALS, ['L'] = CAPITALS, ['M'] = CAPITALS, ['N'] = CAPITALS, ['O'] = CAPITALS,
    ['P'] = CAPITALS, ['Q'] = CAPITALS, ['R'] = CAPITALS, ['S'] = CAPITALS, ['T'] = CAPITALS,
    ['U'] = CAPITALS, ['V'] = CAPITALS, ['W'] = CAPITALS, ['X'] = CAPITALS, ['Y'] = CAPITALS,
    ['Z'] = CAPITALS,

    ['a'] = SMALL_LETTERS, ['b'] = SMALL_LETTERS, ['c'] = SMALL_LETTERS, ['d'] = SMALL_LETTERS,
    ['e'] = SMALL_LETTERS, ['f'] = SMALL_LETTERS, ['g'] = SMALL_LETTERS, ['h'] = SMALL_LETTERS,
    ['i'] = SMALL_LETTERS, ['j'] = SMALL_LETTERS, ['k'] = SMALL_LETTERS, ['l'] = SMALL_LETTERS,
    ['m'] = SMALL_LETTERS, ['n'] = SMALL_LETTERS, ['o'] = SMALL_LETTERS, ['p'] = SMALL_LETTERS,
    ['q'] = SMALL_LETTERS, ['r'] = SMALL_LETTERS, ['s'] = SMALL_LETTERS, ['t'] = SMALL_LETTERS,
    ['u'] = SMALL_LETTERS, ['v'] = SMALL_LETTERS, ['w'] = SMALL_LETTERS, ['x'] = SMALL_LETTERS,
    ['y'] = SMALL_LETTERS, ['z'] = SMALL_LETTERS,
};
/* clang-format on */
