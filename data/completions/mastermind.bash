# shellcheck shell=bash
# Completion for mastermind. Each line of the table is CONTEXT:WORDS, from the program's own commands.

_mastermind() {
    local table word context='' skip=false typed=${COMP_WORDS[COMP_CWORD]} words
    table='
@COMPLETIONS@
'
    # The context is the command so far, or an option that waits for its value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if $skip; then
            skip=false
        elif [[ $word = -* ]]; then
            [[ $table != *$'\n'"$word:"* ]] || skip=true
        elif [[ $table = *$'\n'"${context:+$context }$word:"* ]]; then
            context=${context:+$context }$word
        fi
    done
    ! $skip || context=$word
    words=$(awk -F : -v context="$context" '$1 == context { print $2 }' <<<"$table")
    mapfile -t COMPREPLY < <(compgen -W "${words/FILES/}" -- "$typed" | sort -u)
    if [[ $words = *FILES* && $typed != -* ]]; then
        COMPREPLY=()
        compopt -o default 2>/dev/null
    fi
}

complete -F _mastermind mastermind
