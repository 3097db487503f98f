#include "claim.h"

#include <stdio.h>

Players players_of(const Format *format) {
    const Slice *names = format->names;
    const bool longer = names[1].length > names[0].length;
    Players players = {{names[0], names[1]}, 0, {0}};
    /* No more than a block may be looked at past a line's end. find_player takes the rest. */
    while (players.offset < BLOCK && fold_case(slice_at(names[0], players.offset)) ==
                                         fold_case(slice_at(names[1], players.offset)))
        players.offset++;
    const char letter = fold_case(names[longer].bytes[players.offset]);
    for (size_t byte = 0; byte <= UINT8_MAX; byte++)
        players.by_byte[byte] = fold_case((char)byte) == letter ? longer : !longer;
    return players;
}

static bool is_spelled(Slice field, Slice name) {
    const Slice text = unquote(field);
    const bool is_quoted = text.length < trim(field).length;
    size_t offset = 0;
    for (size_t i = 0; i < name.length; i++) {
        if (fold_case(slice_at(text, offset)) != fold_case(name.bytes[i]))
            return false;
        const bool is_doubled = is_quoted && name.bytes[i] == '"'; /* as CSV writes a quote */
        offset += is_doubled ? 2 : 1;
    }
    return offset == text.length;
}

OUT_OF_LINE bool find_player(const Format *format, Slice field, stonegame_player *player) {
    *player = is_spelled(field, format->names[1]) ? STONEGAME_SECOND : STONEGAME_FIRST;
    return is_spelled(field, format->names[*player]);
}

bool is_player(const Format *format, Slice field) {
    return find_player(format, field, &(stonegame_player){0});
}

Advice advise_claim(const Format *format) {
    Advice advice = {""};
    if (format->claims)
        (void)snprintf(advice.text, sizeof advice.text,
                       "; a line is only a game and its winner, as in %s %s",
                       format->pairs ? "7 6" : "1 5", quote(format->names[1]).text);
    return advice;
}

Advice advise_names(const Format *format) {
    Advice advice;
    (void)snprintf(
        advice.text, sizeof advice.text,
        "names no player; write the winner as %s or %s, or give the players' names with --names",
        quote(format->names[0]).text, quote(format->names[1]).text);
    return advice;
}

void check_is_no_winner(const Format *format, Place place, Slice field) {
    if (is_player(format, field))
        fail_at(place,
                "'%s' is a player's name, where a game is due; if this file has the winners, the "
                "files may be swapped",
                quote(field).text);
}
