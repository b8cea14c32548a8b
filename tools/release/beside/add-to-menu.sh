#!/bin/sh
# Puts Dice in the Dark in your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
{ cat "$here/DiceInTheDark.desktop"; printf 'Path=%s\n' "$here"; } >"$data/applications/dice-in-the-dark.desktop"
cp "$here/icon.svg" "$data/icons/hicolor/scalable/apps/dice-in-the-dark.svg"
echo "Dice in the Dark is now in your applications menu."
