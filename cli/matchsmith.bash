# Bash completion for matchsmith.
# shellcheck shell=bash

_matchsmith_flags() {
    case $1 in
    validate) echo --format --budget --strict --ignore --jobs --shard --cache ;;
    solve) echo --seed --budget --shortest --write --format --jobs ;;
    replay) echo --seed --play --format ;;
    analyze) echo --bot --games --format --baseline --jobs --shard ;;
    tune) echo --win-rate --bot --by --write --format --jobs ;;
    explain) echo --bot --edit --output --write --force --format --jobs ;;
    calibrate) echo --players --write --output --games --format --jobs ;;
    report) echo --output --bot --budget --ignore --jobs ;;
    render) echo --output --format --seed ;;
    export) echo --output --budget --ignore --jobs ;;
    generate) echo --like --output --count --win-rate --bot --with --seed --format --jobs ;;
    fmt) echo --check ;;
    new) echo --width --height --mode --kit --force ;;
    esac
}

# Takes a command and the word before the cursor. Fails where a path may follow.
_matchsmith_values() {
    case "$1 $2" in
    'validate --format') echo text json junit github ;;
    'analyze --format') echo text json csv ;;
    'render --format') echo png svg ;;
    *' --format') echo text json ;;
    *' --bot') echo random casual greedy expert forecast player:50 ;;
    *' --count' | *' --edit' | *' --with') ;;
    *' --by') echo limit seeds goals colors board ;;
    *' --mode') echo swap falling ;;
    *' --ignore')
        echo unproven off-target starved-cell unsettled-start runaway-cascade dead-cell \
            stale-solution duplicate-level goal-already-met missing-art missing-goal \
            unreachable-star unused-drop no-effect
        ;;
    *' --budget' | *' --games' | *' --height' | *' --jobs' | *' --play' | *' --seed' | \
        *' --shard' | *' --width' | *' --win-rate') ;;
    *) return 1 ;;
    esac
}

_matchsmith() {
    local command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]}
    local before=${COMP_WORDS[COMP_CWORD - 1]} choices
    # Bash makes three words of --format=json.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        choices='validate solve replay analyze tune explain calibrate report render export fmt new'
        choices+=' generate --help --version'
    elif [[ $word == -* ]]; then
        choices="$(_matchsmith_flags "$command") --help"
    elif ! choices=$(_matchsmith_values "$command" "$before"); then
        compopt -o default
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _matchsmith matchsmith
