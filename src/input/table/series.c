#include "series.h"

#include "names.h"
#include "output/error.h"

#include <stdlib.h>

/* The parts of a name such as pile_07_size, and its column. */
typedef struct {
    Slice stem, number, tail;
    size_t column;
} Member;

/* Returns whether the name has one number, after a stem. It then sets the parts. */
static bool take_apart(Slice name, Member *member) {
    member->stem = cut_until(&name, DIGITS);
    member->number = cut_span(&name, DIGITS);
    member->tail = cut_until(&name, DIGITS);
    const bool is_member = member->stem.length && member->number.length && !name.length;
    while (slice_take(&member->number, "0")) /* p07 is p7. */
        continue;
    return is_member;
}

/* game1 and "test 2 id" name games, and not their piles. */
static bool is_numbered_label(const Member *member) {
    if (!has_any(member->tail, LETTERS))
        return is_label(member->stem);
    return is_label(member->tail) && (is_label(member->stem) || ends_in_id(member->tail));
}

static int compare_series(const Member *one, const Member *other) {
    const int order = slice_compare(one->stem, other->stem);
    return order != 0 ? order : slice_compare(one->tail, other->tail);
}

static int compare_members(const void *one, const void *other) {
    const Member *left = one;
    const Member *right = other;
    const int order = compare_series(left, right);
    return order != 0 ? order : slice_compare(left->number, right->number);
}

/* The members are sorted. Returns the leftmost that has another of its series, or NULL. */
static const Member *find_leftmost(const Member *members, size_t count) {
    const Member *leftmost = NULL;
    for (size_t i = 0; i < count; i++) {
        const Member *member = &members[i];
        const bool has_earlier = i > 0 && compare_series(member - 1, member) == 0;
        const bool has_later = i + 1 < count && compare_series(member, member + 1) == 0;
        if ((has_earlier || has_later) && (!leftmost || member->column < leftmost->column))
            leftmost = member;
    }
    return leftmost;
}

bool choose_series(Header *header) {
    Member *members = resize(NULL, header->names.count * sizeof *members);
    size_t count = 0;
    for (size_t i = 0; i < header->names.count; i++) {
        Member member = {.column = i};
        if (take_apart(header->columns[i].name, &member) && !is_numbered_label(&member))
            members[count++] = member;
    }
    /* Sorted, the members of each series stand together, and in their order. */
    qsort(members, count, sizeof *members, compare_members);
    const Member *leftmost = find_leftmost(members, count);
    bool has_twins = false;
    for (size_t i = 0; leftmost && i < count; i++) {
        if (compare_series(leftmost, &members[i]) != 0)
            continue;
        has_twins |= header->chosen_count > 0 && compare_members(&members[i - 1], &members[i]) == 0;
        header->chosen[header->chosen_count++] = members[i].column;
    }
    release(members);
    return !has_twins;
}
