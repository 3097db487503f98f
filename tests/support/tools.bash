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

# outcome ARGUMENT...: what the program makes of the file `input`, as tests/cases spells it.
# Only a failed check shows a game's numbers. So each game is made to fail: for want of a word to
# compare it with; or, if it has a claim, in one of two runs between which the names are swapped.
outcome() {
    local names=A,B word last='' rest=() game status
    [ "$1" = piles ] || names=X,Y
    for word; do
        if [ "$last" = --names ]; then
            names=$word
        elif [ "$word" != --names ]; then
            rest+=("$word")
        fi
        last=$word
    done
    if [[ " $* " == *' --check '* ]]; then
        {
            stonegame "${rest[@]}" --names "${names#*,},${names%,*}" <input 2>errors
            stonegame "${rest[@]}" --names "$names" <input 2>errors
        } | sort -t : -k 2,2n >games
        status=${PIPESTATUS[0]}
    else
        : >no-words
        stonegame "$@" --compare no-words <input >games 2>errors
        status=$?
    fi
    while read -r word; do
        [[ $word == *': winner is '* ]] || continue
        game=${word%%: winner is *}
        game=${game##*: }
        [[ $word != *', not '* ]] || game+="=${word##*, not }"
        printf '(%s)' "${game#[[]]}"
    done <games
    while read -r word; do
        [[ $word != *': note: '* ]] || continue
        word=${word#stonegame: }
        [ -s games ] && printf ' '
        printf %s "${word#<stdin>:}"
        [ "$status" = 2 ]
        return
    done <errors
    [ "$status" -le 1 ]
}
