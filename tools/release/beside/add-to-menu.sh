#!/bin/sh
# Puts Dice in the Dark in your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
# A link, because the entry finds the game by looking beside itself.
ln -sf "$here/DiceInTheDark.desktop" "$data/applications/dice-in-the-dark.desktop"
cp "$here/icon.svg" "$data/icons/hicolor/scalable/apps/dice-in-the-dark.svg"
echo "Dice in the Dark is now in your applications menu."
