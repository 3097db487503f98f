/* What the name of a column says of it. */
#pragma once

#include "input/lex/row.h"

/* Returns the name in a header's cell: with no quotes, and empty for pandas' "Unnamed: 0". */
Slice name_in(Slice cell);

/* Orders names without regard to ASCII case or quotes. */
int compare_names(Slice one, Slice other);

/* Returns whether the last word of a name is id. */
bool ends_in_id(Slice name);

/* Returns whether a name tells rows apart, as id, "game no" and # do. */
bool is_label(Slice name);

/* Returns whether a label tells games apart, as "test id" does. */
bool is_label_of_games(Slice name);

/* Returns whether a name may number the piles, as "pile" and "heap no" do. */
bool may_number_piles(Slice name);

/* Returns whether a name tells the size of a pile, as "stones" does. Beside such a column, one that
 * may number the piles does so. */
bool is_size(Slice name);

/* Returns whether a column is for free text. */
bool is_note(Slice name);

/* Returns whether a name holds pile, stone, size or heap. */
bool has_pile_word(Slice name);

/* Returns whether a name by itself says that its column holds piles: by such a word, or as "game".
 */
bool is_name_for_piles(Slice name);

/* Returns whether the first of these names is an id, so that its column holds no pile. */
bool starts_with_id(const Row *names);

/* Returns whether no blank follows the marks between names. Programs write "left,right", where
 * people write "left, right". */
bool is_packed(Slice text, Split split);

typedef struct {
    char text[400];
} NameList;

/* Returns the names in a row for a message, each in quotes: 'id', 'left', 'right'. */
NameList list_names(const Row *names);
