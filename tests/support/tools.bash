# Each test's script starts with these. They give the same bytes with GNU's, BSD's and BusyBox's tools.

# Counts equal lines in a row, as uniq -c does, but without its padding.
tally() {
    uniq -c | sed 's/^ *//'
}

count_lines() {
    awk 'END { print NR }'
}

count_bytes() {
    wc -c | tr -d ' '
}

# join_lines SEPARATOR
join_lines() {
    paste -s -d "$1" -
}
