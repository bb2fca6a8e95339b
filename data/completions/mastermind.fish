# Completion for mastermind. Each line of the table is CONTEXT:WORDS, from the program's own commands.

function __mastermind_words
    set -l lines (string split \n -- '
@COMPLETIONS@
')
    set -l contexts (string replace -r ':.*' '' -- $lines)
    # The context is the command so far, or an option that waits for its value.
    set -l context ''
    set -l waiting ''
    for word in (commandline -opc)[2..]
        set -l longer (string trim -- "$context $word")
        if test -n "$waiting"
            set waiting ''
        else if string match -q -- '-*' $word
            contains -- $word $contexts; and set waiting $word
        else if contains -- $longer $contexts
            set context $longer
        end
    end
    test -n "$waiting"; and set context $waiting
    for word in (string replace -rf -- "^$context:" '' $lines | string split -n ' ')
        if test "$word" = FILES
            __fish_complete_path (commandline -ct)
        else if string match -q -- '-*' (commandline -ct); or not string match -q -- '-*' $word
            printf '%s\n' $word
        end
    end
end

complete -c mastermind -f -a '(__mastermind_words)'
