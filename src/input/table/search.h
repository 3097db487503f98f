/* With --columns, the header is the first line that has all the names. All above it is dropped. */
#pragma once

#include "header.h"

/* Consumes the text up to the first row. If there is no header, that is an error. */
void search_header(Header *header);
