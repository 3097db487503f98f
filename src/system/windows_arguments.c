/* The command line on Windows, whose shells leave it to the program to expand wildcards. */
#include "system.h"

#include <shlwapi.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

/* NOLINTNEXTLINE: the C runtime's parser of command lines, which no header declares */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand, int *mode);

/* The arguments so far, in UTF-8 and with a NULL after them. They last as long as the program. */
typedef struct {
    char **words;
    size_t count;
} Arguments;

/* Returns how many bytes so many characters take in UTF-8, and stores them if there is an `out`. */
static size_t narrow(const wchar_t *wide, size_t length, char *out, size_t size) {
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)length, out, (int)size, NULL, NULL);
}

/* Appends a word: the first `length` characters of `folder`, and then `name`. */
static bool append(Arguments *arguments, const wchar_t *folder, size_t length,
                   const wchar_t *name) {
    char **words = realloc(arguments->words, (arguments->count + 2) * sizeof *words);
    if (words == NULL)
        return false;
    arguments->words = words;
    const size_t folder_size = narrow(folder, length, NULL, 0);
    const size_t name_size = narrow(name, wcslen(name) + 1, NULL, 0);
    char *word = malloc(folder_size + name_size);
    if (word == NULL)
        return false;
    narrow(folder, length, word, folder_size);
    narrow(name, wcslen(name) + 1, word + folder_size, name_size);
    words[arguments->count++] = word;
    words[arguments->count] = NULL;
    return true;
}

static bool matches(const wchar_t *name, const wchar_t *pattern) {
    return PathMatchSpecExW(name, pattern, PMSF_NORMAL) == S_OK;
}

/* Windows also finds a file by its short name, so that *.csv finds a.csvbak as A~1.CSV. Returns
 * whether the pattern matches the file's own name. */
static bool was_meant(const wchar_t *name, const wchar_t *pattern) {
    if (wcscmp(name, L".") == 0 || wcscmp(name, L"..") == 0)
        return false;
    if (matches(name, pattern))
        return true;
    /* To Windows, a name without an extension ends in a dot, which is what "*." finds. */
    wchar_t dotted[MAX_PATH + 1];
    (void)swprintf(dotted, ARRAYSIZE(dotted), L"%ls.", name);
    return wcschr(name, L'.') == NULL && matches(dotted, pattern);
}

/* Returns the length of the drive and the folders that a path starts with. */
static size_t folder_length(const wchar_t *path) {
    size_t length = wcslen(path);
    while (length > 0 && wcschr(L"\\/:", path[length - 1]) == NULL)
        length--;
    return length;
}

/* Appends each file that the pattern finds, in the order of the file system. */
static bool append_matches(Arguments *arguments, const wchar_t *pattern) {
    WIN32_FIND_DATAW file;
    HANDLE search = FindFirstFileW(pattern, &file);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    const size_t folder = folder_length(pattern);
    bool good = true;
    do {
        if (was_meant(file.cFileName, pattern + folder))
            good = append(arguments, pattern, folder, file.cFileName);
    } while (good && FindNextFileW(search, &file));
    FindClose(search);
    return good;
}

/* A pattern that finds no file stays as it was typed, as in a Unix shell, and so fails to open. */
static bool append_expanded(Arguments *arguments, const wchar_t *word) {
    const size_t before = arguments->count;
    if (wcspbrk(word, L"*?") != NULL && !append_matches(arguments, word))
        return false;
    return arguments->count > before || append(arguments, L"", 0, word);
}

bool system_start(int *argc, char ***argv) {
    int count = 0;
    wchar_t **typed = NULL;
    wchar_t **environment = NULL;
    int mode = 0;
    if (__wgetmainargs(&count, &typed, &environment, false, &mode) != 0)
        return false;
    Arguments arguments = {.words = NULL, .count = 0};
    bool good = true;
    for (int i = 0; good && i < count; i++)
        good = append_expanded(&arguments, typed[i]);
    *argc = (int)arguments.count;
    *argv = arguments.words;
    return good;
}
