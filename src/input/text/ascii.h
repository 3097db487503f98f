/* Classes of ASCII characters. Unlike those of ctype.h, they do not depend on the locale. */
#pragma once

#include <stdbool.h>

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_blank(int c) {
    return c == ' ' || c == '\t';
}

static inline bool is_lower(int c) {
    return c >= 'a' && c <= 'z';
}

static inline bool is_upper(int c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(int c) {
    return is_lower(c | 0x20); /* The two cases differ in this bit alone. */
}

static inline int fold_case(int c) {
    return is_upper(c) ? c - 'A' + 'a' : c;
}
