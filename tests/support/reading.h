/* Assertions on what the reader makes of some bytes. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "test.h"
#include "transcript.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

#define PILES ((Format){.layout = LAYOUT_UNSTATED})
#define ONE ((Format){.layout = LAYOUT_ONE})
#define LINES ((Format){.layout = LAYOUT_LINES})
#define CONTEST ((Format){.layout = LAYOUT_CONTEST})
#define PAIRS ((Format){.layout = LAYOUT_LINES, .pairs = true})
#define CHECK ((Format){.layout = LAYOUT_LINES, .claims = true, .names = {{"A", 1}, {"B", 1}}})
#define CHECK_PAIRS                                                                                \
    ((Format){.layout = LAYOUT_LINES, .pairs = true, .claims = true, .names = {{"X", 1}, {"Y", 1}}})

/* The transcript of the rules must match `pattern`, in which * is any text, wherever the reads end;
 * and the plain path must not change it. */
static inline void assert_reads(Format format, Slice input, const char *pattern) {
    static const size_t chunks[] = {TEXT_CHUNK, 7, 3, 2, 1};
    Format held = format;
    held.all_piles = !format.pairs;
    assert_true(paths_agree((Memory){input, TEXT_CHUNK, 0}, held));
    for (size_t i = 0; i < LENGTH(chunks); i++) {
        const Memory memory = {input, chunks[i], 0};
        assert_true(paths_agree(memory, format));
        char *seen = transcript(memory, format);
        if (fnmatch(pattern, seen, FNM_NOESCAPE) != 0)
            fail_msg("\"%.*s\" in reads of %zu\n  gave \"%.500s\"\n   not \"%s\"",
                     (int)(input.length < 200 ? input.length : 200), input.bytes, chunks[i], seen,
                     pattern);
        free(seen);
    }
}

#define READS(format, literal, pattern) assert_reads(format, BYTES(literal), pattern)

static inline Format strictly(Format format) {
    format.strict = true;
    return format;
}

static inline Format with_columns(Format format, const char *columns) {
    format.columns = columns;
    return format;
}

/* It is read so, with no doubt; and with no remark either. */
#define CLEAR(format, literal, pattern) READS(strictly(format), literal, pattern)
#define SILENT(format, literal, pattern) assert_silent(format, BYTES(literal), pattern)

static inline void assert_silent(Format format, Slice input, const char *pattern) {
    assert_reads(strictly(format), input, pattern);
    if (last_reader()->log.note_count > 0)
        fail_msg("%.*s\n%s", SLICE(input), last_reader()->log.notes[0].text);
}

/* The same, for `before`, then `count` times `unit`, then `after`. */
static inline void assert_reads_repeated(Format format, const char *before, size_t count,
                                         const char *unit, const char *after, const char *pattern) {
    char *input = test_malloc(strlen(before) + count * strlen(unit) + strlen(after) + 1);
    char *end = stpcpy(input, before);
    while (count-- > 0)
        end = stpcpy(end, unit);
    stpcpy(end, after);
    assert_reads(format, slice_of(input), pattern);
    test_free(input);
}

/* Saves ASCII text in one of the encodings. */
static inline Slice encode(char *out, const char *ascii, uint64_t *seed) {
    const char *mark = PICK(seed, "", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF");
    char *end = stpcpy(out, mark);
    for (; *ascii; ascii++) {
        if (*mark == '\xFE')
            *end++ = '\0';
        *end++ = *ascii;
        if (*mark == '\xFF')
            *end++ = '\0';
    }
    return (Slice){out, (size_t)(end - out)};
}

#endif
