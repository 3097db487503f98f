#include "scanner.h"

const Scanner *scanner_neon(void) {
    return NULL;
}
