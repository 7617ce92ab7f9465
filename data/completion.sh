# shellcheck shell=bash
# Bash completion for quadrille-cli. The commands, options and games come from its own help, so they cannot go out of date.
_quadrille_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices
    if [ "$COMP_CWORD" = 1 ]; then
        choices=$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- ' --[a-z][a-z-]*')
    elif [ "$before" = --game ] || [ "$before" = new ]; then
        choices=$("$1" new --help | grep . | sed -n '$s/.*: //p' | tr -d ,)
    else
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _quadrille_cli quadrille-cli
