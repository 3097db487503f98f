/* UTF-16 into UTF-8. macOS and MinGW have no iconv in their libc. */
#pragma once

#include "text/slice.h"

/* Decodes the whole characters at the start of `input`, and removes them from it. It stops at a
 * broken one. Returns the end of what it stored: three bytes for two, at most. */
char *utf16_decode(Slice *input, bool is_big_endian, char *out);
