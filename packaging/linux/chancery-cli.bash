# Completes tools, verbs and options from the program's own help, and otherwise file names.
_chancery_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    if ((COMP_CWORD <= 2)); then
        choices=$("${COMP_WORDS[@]:0:COMP_CWORD}" --help 2>/dev/null | awk '/^Examples:/ { exit } /^  [a-z]/ { print $1 }')
    elif [[ $word == -* ]]; then
        choices=$("${COMP_WORDS[@]:0:3}" --help 2>/dev/null | grep -oE '^  (-., )?--[a-z-]+' | grep -oE -- '--.*')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _chancery_cli chancery-cli
