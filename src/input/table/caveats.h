/* What is wrong, in doubt or worth a remark in a header that was accepted. */
#pragma once

#include "header.h"

/* The header is still at the cursor, and `first` is the row below it. */
void caveats_tell(const Header *header, const Row *first);
