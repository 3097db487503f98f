/* The comments on top that do not read as the header, but may have been meant as one. */
#pragma once

#include "below.h"

/* Returns whether what a comment says has the punctuation of prose, and so is never in doubt. */
bool is_punctuated(Slice text);

/* Refuses a comment that may be a header with these names. */
_Noreturn void refuse_comment(const Candidate *candidate, const Row *names);

/* Returns whether a comment starts with a # that a blank or a tab follows. */
bool has_lone_hash(Slice comment);

/* Returns whether that # stands as a name would, with a wider gap on either side. */
bool is_hash_apart(Slice comment);

/* Refuses a comment if skipping it may give wrong games. */
void check_comment_is_no_header(const Candidate *candidate);

/* Returns whether some row below would put a comment in doubt for piles. */
bool may_hide_column(Slice comment);
