# Shows a message to a player who has no terminal, with the first such program that the desktop has. It does not wait.
if command -v zenity >/dev/null; then
  set -- zenity --error --no-markup "--text=$1"
elif command -v kdialog >/dev/null; then
  set -- kdialog --error "$1"
else
  set -- xmessage -center "$1"
fi
"$@" </dev/null >/dev/null 2>&1 &
