#compdef mastermind
# Each line of the table is CONTEXT:WORDS, from the program's own commands.

local table word place='' waiting=''
local -a lines choices
table='
@COMPLETIONS@
'
lines=(${(f)table})
# The place is the command so far, or an option that waits for its value.
for word in ${words[2,CURRENT-1]}; do
    if [[ -n $waiting ]]; then
        waiting=
    elif [[ $word = -* ]]; then
        (( ${lines[(I)${(b)word}:*]} )) && waiting=$word
    elif (( ${lines[(I)${place:+$place }${(b)word}:*]} )); then
        place=${place:+$place }$word
    fi
done
choices=(${=${(M)lines:#${waiting:-$place}:*}#*:})
(( ${choices[(I)FILES]} )) && _files
[[ $PREFIX = -* ]] || choices=(${choices:#-*})
compadd -- ${(u)choices:#FILES}
