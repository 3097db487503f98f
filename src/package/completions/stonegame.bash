# bash completion for stonegame
_stonegame() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word command='' words=''
    # bash splits a value from its option at the equals sign.
    [[ $current == = ]] && current=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in alternating | piles | table | gen) command+=/$word ;; esac
    done

    local solve='--file --one --lines --contest --header --columns --method --names
                 --explain --json --expect --check --compare'
    local gen='--contest --names --count --min --max --seed --answers'
    case $previous:$command in
    -f:* | --file:* | --check:* | --compare:*)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        return
        ;;
    --method:/alternating) words='sqrt loop' ;;
    --method:/piles) words='scan stream' ;;
    --columns:* | --names:* | --expect:* | --count:* | --min:* | --max:* | --length:* | --seed:*) ;;
    *:) words='alternating piles table gen --help --version' ;;
    *:/alternating) words="$solve --help" ;;
    *:/piles) words="$solve --misere --help" ;;
    *:/gen) words='alternating piles --help' ;;
    *:/gen/alternating) words="$gen --help" ;;
    *:/gen/piles) words="$gen --misere --length --help" ;;
    *) words='--help' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _stonegame stonegame
