#include "format.h"

bool format_find_player(const Format *format, Slice field, stonegame_player *player) {
    if (field_spells(field, format->names[STONEGAME_FIRST]))
        *player = STONEGAME_FIRST;
    else if (field_spells(field, format->names[STONEGAME_SECOND]))
        *player = STONEGAME_SECOND;
    else
        return false;
    return true;
}

bool format_is_player(const Format *format, Slice field) {
    stonegame_player player = STONEGAME_FIRST;
    return format_find_player(format, field, &player);
}
