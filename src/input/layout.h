/* Numbers into games, by the layout, its counts and the bounds. The loops over lines and rows
 * report here what they have read. */
#pragma once

#include "claim.h"
#include "source.h"

typedef enum { NO_LIST, OPEN_LIST, CLOSED_LIST } ListState;

/* How the game under way is written. All of it is 0 between games. */
typedef struct {
    ListState list;
    char closer;      /* the bracket that is due, or 0 */
    char names[2];    /* those of its budgets: 'a', 'b' or 0 */
    bool has_names;   /* One of those is not 0. */
    bool is_counted;  /* Its count has been read. */
    bool has_claim;   /* Its winner has been read. */
    bool is_answered; /* It is only the [] after a count of 0. */
} Draft;

/* A count that the input states. Its line is 0 until it has been read. */
typedef struct {
    uint64_t value;
    Place place;
} Count;

/* How far an input has come: the games so far, and the one that is under way. */
typedef struct {
    Source *source;
    Receiver *receive;
    void *context;

    Game game;
    Draft draft;
    uint64_t room;   /* It may grow to so many numbers. The next is a count, or an error. */
    size_t capacity; /* of its `numbers` */
    uint64_t lines;  /* how many of its lines have ended; its own is set with the first */
    Place bracket;   /* where its open list starts */

    uint64_t games, piles;          /* how many were handed over */
    uint64_t max_games, max_length; /* Each is 0 where a count must come first. */
    Count stated_games, stated_length;
    bool after_count_of_zero; /* A [] may yet follow that. */
    uint64_t counts;          /* how many were read */
    uint64_t first_line;      /* the first that is not blank, which --header drops */
    uint64_t piles_in_runs;

    bool has_bounds; /* on values */
    Players players;
    Classes number_starts; /* DIGITS; or none, if those may start a claim */
    Format format;
} Progress;

Progress layout_start(const Format *format, Source *source, Receiver *receive, void *context);

/* Ends the input: hands over any last game, and frees the progress's memory. */
void layout_end_input(Progress *progress);

/* Says that the next budget is written with a name: 'a' or 'b'. */
void layout_name_budget(Progress *progress, Slice code, char name);

/* Starts the list that is to be the game. `text` is its bracket, its quote or its cell. */
void layout_open_list(Progress *progress, Slice text);

/* Ends that list. */
void layout_close_list(Progress *progress);

/* Returns whether the next number is a count. */
bool layout_needs_count(const Progress *progress);

/* Returns whether the game under way has all the numbers that a layout with counts gives it. */
bool layout_is_counted_out(const Progress *progress);

/* Returns whether a contest has had all the games that it counts. */
bool is_contest_over(const Progress *progress);

/* Returns the place for an error that concerns the whole game under way. */
static inline Place game_place(const Progress *progress) {
    const Place here = progress->source->place;
    return (Place){here.file, progress->lines > 0 ? progress->game.line : here.line, 1};
}

/* Returns whether a message may advise --header, to be rid of this line. */
static inline bool may_advise_dropping(const Progress *progress, uint64_t line) {
    return line == progress->first_line && may_advise(&progress->format, "header");
}

/* room.c has the errors for a game or a file that grows too large. */

/* Returns how to end a message that advises a line for each game. */
const char *advice_to_use_lines(const Format *format);

/* Refuses a number for which the game has no room, and tells which limit it meets. */
FAILS void refuse_number(const Progress *progress, Slice number);

/* Refuses a budget or a pile that is outside --min and --max. */
FAILS void refuse_value(const Progress *progress, Slice number, uint64_t value);

/* Refuses a list that has more or fewer piles than its count. */
FAILS void refuse_list_length(const Progress *progress);

/* Fails unless the bounds allow the file so many games, the last of them with so many piles. */
void check_sizes(const Progress *progress, Place place, uint64_t games, uint64_t length);

/* Makes room for more piles in a game that is held whole, and returns its numbers. */
uint64_t *grow_game(Progress *progress, Slice number);

/* The rest runs for each number and each line, and so is inlined. These four are its rare steps. */

/* Takes a number for which there is no room. Returns true if that was a count, and false if it is
 * to start the next game. Any other is an error. */
bool layout_take_count(Progress *progress, Slice number, uint64_t value);

/* Refuses a game that is not whole, and puts named budgets in their order. */
void layout_settle_game(Progress *progress);

/* Ends a line of a layout in which a game may have several. */
void layout_go_on(Progress *progress, uint64_t line);

/* Stores the values of the game's first piles, up to GAME_HEAD, that a run has not converted. */
void convert_head(const Game *game, uint64_t head[GAME_HEAD]);

/* Takes a good number: as a count if one is due, and else as a budget or a pile. Here and below,
 * `pairs` is the format's, and a constant in each copy of a loop. */
INLINED void layout_number(Progress *progress, bool pairs, Slice number, uint64_t value) {
    Game *game = &progress->game;
    if (UNLIKELY(game->count >= progress->room) && layout_take_count(progress, number, value))
        return;
    if (progress->has_bounds && UNLIKELY(!is_within(&progress->format.bounds, value)))
        refuse_value(progress, number, value);
    const uint64_t index = game->count++;
    if (pairs || LIKELY(index < progress->capacity))
        game->numbers[index] = value;
    else if (progress->format.keep == KEEP_ALL)
        grow_game(progress, number)[index] = value;
    if (!pairs)
        stonegame_piles_add(&game->stream, value);
}

/* Takes a field that names the game's winner. */
INLINED void layout_claim(Progress *progress, Slice field, stonegame_player player) {
    if (UNLIKELY(progress->game.count == 0 && progress->draft.list == NO_LIST))
        refuse(progress->source, field,
               "has no game before it; write the game first, on the same line");
    progress->game.claim = player;
    progress->draft.has_claim = true;
}

INLINED void layout_start_game(Progress *progress, bool pairs) {
    Game *game = &progress->game;
    game->count = 0;
    progress->draft = (Draft){0};
    uint64_t room = 2;
    if (!pairs) {
        game->unconverted.count = 0;
        game->stream = (stonegame_piles_stream){0};
        room = min_of(progress->max_length, progress->format.bounds.sum - progress->piles);
    }
    progress->room = room;
    if (UNLIKELY(progress->games == progress->max_games))
        progress->room = 0;
}

/* Hands over the game under way, which started on this line. */
INLINED void layout_finish_game(Progress *progress, bool pairs, uint64_t line) {
    Game *game = &progress->game;
    const Draft *draft = &progress->draft;
    game->line = line;
    if (UNLIKELY(draft->closer || draft->has_names || draft->has_claim != progress->format.claims ||
                 (pairs && game->count != 2)))
        layout_settle_game(progress);
    progress->receive(progress->context, game);
    progress->games++;
    progress->piles += pairs ? 0 : game->count;
    layout_start_game(progress, pairs);
}

/* Ends a line or a row. This may hand over a game, so all of the line must have been found good. */
INLINED void layout_end_line(Progress *progress, bool pairs, uint64_t line) {
    if (LIKELY(progress->format.layout == LAYOUT_LINES))
        layout_finish_game(progress, pairs, line);
    else
        layout_go_on(progress, line);
}
