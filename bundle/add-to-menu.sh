#!/bin/sh
# Puts Card Table, with its icon, in your menu of applications. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
cat >"$menu/cardtable.desktop" <<END
[Desktop Entry]
Type=Application
Name=Card Table
Comment=A real deck with no rules, and a referee on call
Exec="$here/Card Table"
Icon=$here/icon.png
Categories=Game;CardGame;
StartupWMClass=Card Table
END
echo "Card Table is in the menu."
