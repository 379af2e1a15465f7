# shellcheck shell=bash
# Runs the stages of a script side by side, and ends it with a table of their times and results.

most_stages_at_once=2
stage_folder=$(mktemp -d)
stage_names=()
trap 'summarize_stages' EXIT

# Usage: stage NAME COMMAND... Its output is shown in one piece, when it ends.
stage() {
    while [ "$(jobs -pr | wc -l)" -ge "$most_stages_at_once" ]; do
        wait -n || true
    done
    stage_names+=("$1")
    run_stage "$@" &
}

run_stage() {
    local name=$1 result=passed TIMEFORMAT='%0R %0U %0S'
    local file=$stage_folder/$name
    trap - INT QUIT # which Bash would have a background job ignore
    { time "${@:2}" >"$file.log" 2>&1 || result=FAILED; } 2>"$file.time"
    flock "$stage_folder" sed "1i ==== $name" "$file.log"
    echo "$result" >"$file.result"
}

# A stage that was cut short has no result, and so has not passed.
result_of() {
    cat "$stage_folder/$1.result" 2>/dev/null || echo FAILED
}

# Waits for all stages, and fails if any so far has failed.
finish_stages() {
    local name
    wait
    for name in "${stage_names[@]}"; do
        [ "$(result_of "$name")" = passed ] || return 1
    done
}

# A CI service may keep only the end of a long log, so the failures are shown there again. Meson puts
# what a failed test printed between a line with scissors and a plain rule.
repeat_failures() {
    local name
    for name in "${stage_names[@]}"; do
        [ "$(result_of "$name")" != passed ] || continue
        echo "==== The end of $name"
        sed -n '/✀/,/――――/p' "$stage_folder/$name.log" | tail -n 60 || true
        tail -n 30 "$stage_folder/$name.log" || true
    done
}

summarize_stages() {
    local name clock user system row='%-10s %8s %10s  %s\n'
    repeat_failures
    # shellcheck disable=SC2059
    {
        printf "\n$row" Stage Clock Processor Result
        for name in "${stage_names[@]}"; do
            read -r clock user system <"$stage_folder/$name.time" || true
            printf "$row" "$name" "$((clock)) s" "$((user + system)) s" "$(result_of "$name")"
        done
        printf "$row" all "$SECONDS s" '' ''
    }
    rm -rf "$stage_folder"
}
