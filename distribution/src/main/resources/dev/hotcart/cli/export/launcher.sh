#!/bin/sh
# Starts the game, on the Java runtime beside this file if there is one.
set -eu

home=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
# The runtime runs only on the kind of machine that exported the game.
if "$home/runtime/bin/java" --full-version >/dev/null 2>&1; then
  java=$home/runtime/bin/java
fi

if ! command -v "$java" >/dev/null; then
  echo "This game needs Java 17 or newer. Install it, or set JAVA_HOME." >&2
  exit 1
fi

# In the C locale Java cannot open a file with an accent in its name.
case $(locale charmap 2>/dev/null) in ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;; esac

first_thread=
[ "$(uname)" != Darwin ] || first_thread=-XstartOnFirstThread

# The thresholds keep the optimising compiler off the code that only runs at the start.
exec "$java" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow \
  -XX:-OmitStackTraceInFastThrow -Djava.awt.headless=true -Dfile.encoding=UTF-8 $first_thread \
  -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=20000 \
  -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=800000 \
  -Dhotcart.home="$home" -cp "$home/lib/*" dev.hotcart.player.ExportedGame "$@"
