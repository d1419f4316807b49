# shellcheck shell=bash
# What a proof asks of an installed Warmoot. The proof defines `installed`, which runs one of its
# programs with the arguments that follow.

servers=()

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Waits for a command to succeed, for as long as the program under test lives.
await() {
  local deadline=$((SECONDS + ${patience:-120}))
  until "${@:2}"; do
    kill -0 "$program" 2>/dev/null || fail "the program ended: $(cat "$work/$proof.log")"
    ((SECONDS < deadline)) || fail "gave up waiting for $1"
    sleep 0.5
  done
}

# Starts a server that ends with the proof, and sets $answer to the first line that it prints.
serve() {
  local pipe
  exec {pipe}< <(exec "$@" 2>/dev/null)
  servers=("$!" "${servers[@]}")
  trap 'kill "${servers[@]}" 2>/dev/null || true' EXIT
  read -r -u "$pipe" answer
}

start_display() {
  serve Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1366x768x24
  export DISPLAY=:$answer
  unset WAYLAND_DISPLAY
}

find_window() {
  window=$(xdotool search --onlyvisible --limit 1 --name "$1")
}

# Whether the screen shows more than an empty window, and is as it was when last asked.
is_drawn() {
  local before=${picture:-}
  import -silent -window root "$work/${scene:-$proof}.png"
  picture=$(identify -format '%k %#' "$work/${scene:-$proof}.png")
  [[ $picture == "$before" ]] && ((${picture% *} > 500))
}

# Runs a command, waits for a window whose title matches $1, and leaves its picture in $work.
open_window() {
  start_display
  "${@:2}" >"$work/$proof.log" 2>&1 &
  program=$!
  await "a window called $1" find_window "$1"
  await "the window to be drawn" is_drawn
}

press() {
  xdotool windowfocus --sync "$window" key "$1"
}

close_window() {
  press ctrl+q
  timeout 60 tail --pid="$program" -f /dev/null || fail "the program did not quit"
  wait "$program" || fail "the program ended with status $?: $(cat "$work/$proof.log")"
  if grep -E 'CRITICAL|warmoot-WARNING' "$work/$proof.log"; then
    fail "the program complained"
  fi
}

field() {
  python3 -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' "$1"
}

is_at_step() {
  [[ $(installed warmoot-cli check "$1" --json | field step) == "$2" ]]
}

# Plays two campaigns to the end in the new folder $1, with the examples installed under $2. Then
# the window opens one, and takes back its last step. Both paths are as the program sees them.
play_campaigns() {
  local game=$1/poland.warmoot solo=$1/roses.warmoot examples=$2/share/warmoot/examples last
  installed mkdir -p "$1"
  installed warmoot-cli new "$game" --scenario "$examples/scenarios/poland-1241.xml" --seed 7
  installed cat "$examples/poland-1241.commands" | installed warmoot-cli 'do' "$game" >/dev/null
  [[ $(installed warmoot-cli show "$game" --json | field finished) == True ]] ||
    fail "the example campaign did not finish"
  installed warmoot-cli report "$game" --output "$1/report.pdf"
  [[ $(installed head -c 4 "$1/report.pdf") == %PDF ]] || fail "the report is not a PDF"

  installed warmoot-cli new "$solo" --scenario roses-1461 --seed 1
  [[ $(installed warmoot-cli autoplay "$solo" --json | field finished) == True ]] ||
    fail "the computer did not finish its campaign"
  installed warmoot-cli check "$solo"

  last=$(installed warmoot-cli check "$game" --json | field step)
  open_window Poland installed warmoot "$game"
  press ctrl+z
  await "the window to undo step $last" is_at_step "$game" $((last - 1))
  close_window
}
