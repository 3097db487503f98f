# fish completion for stonegame
set -l seen __fish_seen_subcommand_from
set -l gen "$seen gen"
set -l game "$seen alternating piles"
set -l solve "$game; and not $gen"

complete -c stonegame -f
complete -c stonegame -n __fish_use_subcommand -a 'alternating piles table gen'
complete -c stonegame -n "$gen; and not $game" -a 'alternating piles'
complete -c stonegame -s h -l help -d 'Print the help'
complete -c stonegame -n __fish_use_subcommand -s V -l version -d 'Print the version'

complete -c stonegame -n $game -l contest -d 'A count, then that many games'
complete -c stonegame -n $game -l names -x -d 'The words for the players'
complete -c stonegame -n "$seen piles" -l misere -d 'Who takes the last stone loses'

complete -c stonegame -n $solve -s f -l file -rF -d 'Read games from a file'
complete -c stonegame -n $solve -l one -d 'All the input is one game'
complete -c stonegame -n $solve -l lines -d 'One game a line'
complete -c stonegame -n $solve -l header -d 'Skip the first non-blank line'
complete -c stonegame -n $solve -l columns -x -d 'Read only these columns'
complete -c stonegame -n "$solve; and $seen alternating" -l method -xa 'sqrt loop' -d 'How to solve'
complete -c stonegame -n "$solve; and $seen piles" -l method -xa 'scan stream' -d 'How to solve'
complete -c stonegame -n $solve -l explain -d 'Say why, and show the play'
complete -c stonegame -n $solve -l json -d 'Print the analysis as JSON'
complete -c stonegame -n $solve -l expect -x -d 'Check that one player wins every game'
complete -c stonegame -n $solve -l check -rF -d 'Check games against their last fields'
complete -c stonegame -n $solve -l compare -rF -d 'Check the winners against words'

complete -c stonegame -n $gen -l count -x -d 'How many games'
complete -c stonegame -n $gen -l min -x -d 'The least value'
complete -c stonegame -n $gen -l max -x -d 'The greatest value'
complete -c stonegame -n "$gen; and $seen piles" -l length -x -d 'The most piles in a game'
complete -c stonegame -n $gen -l seed -x -d 'The seed of the random games'
complete -c stonegame -n $gen -l answers -d 'End each game with its winner'
