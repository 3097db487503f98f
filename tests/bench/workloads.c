#include "workloads.h"

#include "files.h"

#include <inttypes.h>
#include <stdbool.h>
#include <unistd.h>

#define COUNT "%12" PRIu64 "\n"
#define BOUNDS "--min 1 --max 1e9 --length 1e5 --count 1e9 --sum 1e12"

const Workload workloads[] = {
    {"list to 1e9", "piles", "list", "", write_listed_pile, "1\n"},
    {"list of 1s", "piles", "list", "", write_ones, "2\n"},
    {"CRLF column", "piles", "list", "", write_crlf_pile, ""},
    {"short lines", "piles --lines", "lines", "", write_line, ""},
    {"contest", "piles --contest", "contest", COUNT, write_counted_game, ""},
    {"pairs to 1e9", "alternating", "pairs", "", write_pair, ""},
    {"pairs to 2^64", "alternating", "pairs", "", write_large_pair, ""},
    {"check pairs", "alternating --check -", "check-pairs", "", write_claimed_pair, ""},
    {"check short lines", "piles --check -", "check-lines", "", write_claimed_line, ""},
    {"compare contest", "piles --contest --compare " CLAIMS, "compare", COUNT, write_counted_game,
     ""},
    {"check table", "alternating --check -", "check-table", TABLE_HEADER, write_table_row, ""},
    {"table column", "piles --columns a", "column", TABLE_HEADER, write_table_row, ""},
    {"scan short lines", "piles --lines --method scan", "scan", "", write_line, ""},
    {"pairs to JSON", "alternating --json", "json", "", write_pair, ""},
    {"NumPy column", "piles", "floats", "", write_numpy_pile, ""},
    {"validate contest", "piles --contest " BOUNDS, "contest", COUNT, write_counted_game, ""},
};
const size_t workload_count = sizeof workloads / sizeof *workloads;

static long fill(Draft *draft, const Workload *workload, long size) {
    fprintf(draft->games, workload->head, draft->units);
    while (ftell(draft->games) < size && !ferror(draft->games))
        for (int i = 0; i < 1000; i++, draft->units++)
            workload->write_unit(draft);
    fputs(workload->tail, draft->games);
    const long written = ftell(draft->games);
    if (fseek(draft->games, 0, SEEK_SET) != 0)
        return 0;
    fprintf(draft->games, workload->head, draft->units);
    return written;
}

static bool finish(FILE *file) {
    if (!file)
        return false;
    /* Otherwise the kernel would write it out during the timings. */
    const bool synced = fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && synced;
}

long workload_write(const Workload *workload, long size) {
    Draft draft = {.games = fopen(GAMES, "w"), .claims = fopen(CLAIMS, "w"), .seed = 1};
    const long written = draft.games && draft.claims ? fill(&draft, workload, size) : 0;
    const bool has_games = finish(draft.games);
    const bool has_claims = finish(draft.claims);
    return has_games && has_claims ? written : 0;
}
