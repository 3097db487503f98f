#include "claim.h"

#include "field.h"

static bool spells(Slice text, bool is_quoted, Slice name) {
    size_t offset = 0;
    for (size_t i = 0; i < name.length; i++) {
        if (fold_case(slice_at(text, offset)) != fold_case(name.bytes[i]))
            return false;
        const bool is_doubled = is_quoted && name.bytes[i] == '"'; /* as CSV writes a quote */
        offset += is_doubled ? 2 : 1;
    }
    return offset == text.length;
}

bool find_player(const Format *format, Slice field, stonegame_player *player) {
    const Slice trimmed = trim(field);
    const Slice text = starts_in(trimmed, QUOTE) ? unquote(trimmed) : trimmed;
    const bool is_quoted = text.length < trimmed.length;
    *player = spells(text, is_quoted, format->names[1]) ? STONEGAME_SECOND : STONEGAME_FIRST;
    return spells(text, is_quoted, format->names[*player]);
}

bool is_player(const Format *format, Slice field) {
    return find_player(format, field, &(stonegame_player){0});
}
