# fish completion for stonegame

# Succeeds if the line so far matches the pattern, when written as /COMMAND/GAME, and then a + if a
# file of games was given. An option's value is never a command.
function __stonegame_at -a pattern
    set -l command ''
    set -l files ''
    set -l is_value false
    for word in (commandline -opc)[2..-1]
        if $is_value
            set is_value false
            continue
        end
        # -n may share its dash with the -f after it.
        set word (string replace -r -- '^-n+f' -f $word)
        string match -qr -- '^(-f|--(file|check)(=|$))' $word; and set files +
        switch $word
            case -f --{file,check,compare,method,columns,names,expect,count,min,max,length,sum,seed}
                set is_value true
            case alternating piles table gen help
                contains -- $command '' /gen /help; and set command $command/$word
        end
    end
    string match -qr -- "^($pattern)\+?\$" $command$files
end

# Before the command, every option is offered.
set -l shared '__stonegame_at "(/gen)?(/alternating|/piles)?"'
set -l solve '__stonegame_at "(/alternating|/piles)?"'
set -l gen '__stonegame_at "(/gen.*)?"'
set -l piles '__stonegame_at "(/gen)?(/piles)?"'

complete -c stonegame -n 'not __stonegame_at "(/alternating|/piles)\+"' -f
complete -c stonegame -n '__stonegame_at ""' -a 'alternating piles table gen help'
complete -c stonegame -n '__stonegame_at /help' -a 'alternating piles table gen'
complete -c stonegame -n '__stonegame_at /gen' -a 'alternating piles'
complete -c stonegame -s h -l help -d 'Print the help'
complete -c stonegame -n '__stonegame_at ""' -s V -l version -d 'Print the version'

complete -c stonegame -n $shared -l contest -d 'A count, then that many games'
complete -c stonegame -n $shared -l names -x -d 'The words for the players'
complete -c stonegame -n $shared -l count -x -d 'The most games in a file, or how many to generate'
complete -c stonegame -n $shared -l min -x -d 'The least value'
complete -c stonegame -n $shared -l max -x -d 'The greatest value'

complete -c stonegame -n $solve -s f -l file -rF -d 'Read games from a file'
complete -c stonegame -n $solve -l one -d 'All the input is one game'
complete -c stonegame -n $solve -l lines -d 'One game a line'
complete -c stonegame -n $solve -l header -d 'Skip the first non-blank line'
complete -c stonegame -n $solve -l columns -x -d 'Read only these columns'
complete -c stonegame -n $solve -l strict -d 'Skip no title or row of totals'
complete -c stonegame -n $solve -l exact -d 'Accept only the exact format of a judge'
complete -c stonegame -n '__stonegame_at "(/alternating)?"' -l method -xa 'sqrt loop' -d 'How to solve'
complete -c stonegame -n '__stonegame_at "(/piles)?"' -l method -xa 'scan stream' -d 'How to solve'
complete -c stonegame -n $solve -l explain -d 'Say why, and show the play'
complete -c stonegame -n $solve -l json -d 'Print the analysis as JSON'
complete -c stonegame -n $solve -s n -l line-number -d 'Start each answer with its line'
complete -c stonegame -n $solve -l expect -x -d 'Check that one player wins every game'
complete -c stonegame -n $solve -l check -rF -d 'Check games against their last fields'
complete -c stonegame -n $solve -l compare -rF -d 'Check the winners against words'

complete -c stonegame -n $gen -l seed -x -d 'The seed of the random games'
complete -c stonegame -n $gen -l random -d 'Only random games'
complete -c stonegame -n $gen -l answers -d 'End each game with its winner'

complete -c stonegame -n $piles -l misere -d 'Who takes the last stone loses'
complete -c stonegame -n $piles -l counted -d 'Each game is a count, then that many piles'
complete -c stonegame -n $piles -l length -x -d 'The most piles in a game'
complete -c stonegame -n $piles -l sum -x -d 'The most piles in all games'
