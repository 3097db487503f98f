#include "explain.h"

#include "cli/answer/answer.h"

void print_explanations(const Solved *solved) {
    const Settings *settings = solved->settings;
    for (size_t i = 0; i < solved->batch->count; i++) {
        const Report report = {solved->out,
                               settings->format.names,
                               solved->winners[i],
                               &solved->batch->numbers[2 * i],
                               solved->batch->piles[i].values,
                               (size_t)solved->batch->piles[i].count,
                               settings->play};
        if (solved->earlier + i > 0)
            print(report.out, "\n----------------------------------------\n\n");
        print(report.out, "%.*s%.*s is the winner\n", (int)solved->tag_length, solved->tag,
              SLICE(report.names[report.winner]));
        (settings->format.pairs ? explain_alternating : explain_piles)(&report);
    }
}
