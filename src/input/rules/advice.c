#include "advice.h"

const char *advice_columns(const Format *format) {
    if (format->drops_first_line)
        return format->claims ? "--columns (the winner's last) in place of --header"
                              : "--columns in place of --header";
    return format->claims ? "--columns (the winner's last)" : "--columns";
}

const char *advice_drop(const Format *format, bool is_first_line) {
    const bool option_is_free = !format->drops_first_line && !format->columns;
    return is_first_line && option_is_free ? "drop it with --header" : "remove it";
}
