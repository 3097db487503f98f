# bash completion for stonegame. It keeps to bash 3.2, which macOS has.

# Offers what compgen makes of these arguments.
_stonegame_offer() {
    local line
    COMPREPLY=()
    while IFS= read -r line; do
        COMPREPLY+=("$line")
    done < <(compgen "$@")
}

_stonegame() {
    # taker is the option or redirection that the next word belongs to.
    local current=${COMP_WORDS[COMP_CWORD]} word taker='' command='' operands='' words=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $taker ]]; then
            # From version 4 on, bash makes a word of the equals sign after an option.
            [[ $word == = ]] || taker=''
            continue
        fi
        # -n may share its dash with the -f after it.
        while [[ $word == -n[nf]* ]]; do word=-${word#-n}; done
        case $word in -f* | --file | --check | --file=* | --check=*) operands=files ;; esac
        case $word in
        -f | --file | --check | --compare | *[\<\>]) taker=files ;;
        --method | --columns | --names | --expect | --count | --min | --max | --length | --sum | --seed)
            taker=$word
            ;;
        alternating | piles | table | gen | help)
            case $command in '' | /gen | /help) command+=/$word ;; esac
            ;;
        esac
    done
    case $current in
    =) current='' ;;
    # Before that it is one word, though only what follows the sign is replaced.
    --file=* | --check=* | --compare=*) taker=files current=${current#*=} ;;
    --*=*) taker=${current%%=*} current=${current#*=} ;;
    *[\<\>]) current='' taker=files ;;
    esac

    local shared='--contest --names --count --min --max --help'
    local solve='--file --one --lines --header --columns --strict --exact --method
                 --explain --json --line-number --expect --check --compare'
    local gen='--seed --random --answers' piles='--misere --counted --length --sum'
    [[ $command == /alternating || $command == /piles ]] && [[ $current != -* ]] && taker=${taker:-$operands}
    case $taker:$command:$current in
    files:*)
        # Before bash 4 there is no compopt, and names are offered without their escapes.
        compopt -o filenames -o default 2>/dev/null
        _stonegame_offer -f -- "$current"
        return
        ;;
    --method:/alternating:*) words='sqrt loop' ;;
    --method:/piles:*) words='scan stream' ;;
    --method:*) words='sqrt loop scan stream' ;;
    --*) ;;
    ::-*) words="$shared $solve $gen $piles --version" ;;
    ::*) words='alternating piles table gen help' ;;
    :/alternating:*) words="$shared $solve" ;;
    :/piles:*) words="$shared $solve $piles" ;;
    :/gen:-* | :/gen/piles:*) words="$shared $gen $piles" ;;
    :/gen/alternating:*) words="$shared $gen" ;;
    :/gen:*) words='alternating piles' ;;
    :*:-*) words='--help' ;;
    :/help:*) words='alternating piles table gen' ;;
    esac
    _stonegame_offer -W "$words" -- "$current"
}
complete -F _stonegame stonegame
