#!/bin/sh
# Starts the game, on the Java runtime beside this file if there is one.
set -eu

home=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if [ ! -f "$home/lib/find-java.sh" ]; then
  echo "The game's files are missing. Unpack the whole zip, and start the game from that folder." >&2
  exit 1
fi
. "$home/lib/find-java.sh"

# A file manager starts the game with no terminal, so a failure must be told in a window.
teller=
[ $# -gt 0 ] || [ -t 2 ] || teller=$home/lib/tell.sh

# The runtime runs only on the kind of machine that exported the game.
if "$home/runtime/bin/java" --full-version >/dev/null 2>&1; then
  java=$home/runtime/bin/java
elif ! find_java "$java"; then
  message="This game needs Java 17 or newer, and $trouble. Install it, or set JAVA_HOME to it."
  echo "$message" >&2
  [ -z "$teller" ] || sh "$teller" "$message"
  exit 1
fi
home=$(for_java "$home")

first_thread=
[ "$(uname)" != Darwin ] || first_thread=-XstartOnFirstThread

exec "$java" "@$home/lib/jvm.options" "@$home/lib/game.options" "@$home/lib/window.options" $first_thread \
  -Dhotcart.home="$home" ${teller:+"-Dhotcart.teller=$teller"} -cp "$home/lib/*" dev.hotcart.player.ExportedGame "$@"
