#!/bin/sh
# Puts Harz Desktop into this user's menu and lets it open .harz files, or undoes that.
# The program stays in this folder, and games and settings are never touched.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/harz-desktop.desktop

files() {
  (cd "$here/share" && find . -type f)
}

add() {
  files | while read -r file; do
    mkdir -p "$(dirname "$data/$file")"
    cp "$here/share/$file" "$data/$file"
  done
  # A desktop entry escapes a path twice: as an argument, and then as a value.
  program=$(printf '%s\n' "$here/harz" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  {
    grep -v '^Exec=' "$here/share/$entry"
    printf 'Exec="%s" %%f\n' "$program"
  } >"$data/$entry"
}

remove() {
  files | while read -r file; do rm -f "$data/$file"; done
}

refresh() {
  if [ ! -d "$data/mime/packages" ]; then return; fi
  if command -v update-mime-database >/dev/null; then
    update-mime-database "$data/mime"
  else
    echo "The type of .harz files needs the package shared-mime-info." >&2
  fi
  if command -v update-desktop-database >/dev/null; then
    update-desktop-database -q "$data/applications" || true
  fi
  # Desktops look for new icons when this folder's time changes.
  touch -c "$data/icons/hicolor"
}

case "$*" in
  "")
    add
    refresh
    echo "Harz Desktop is in your menu. If you move this folder, run install.sh again."
    ;;
  --remove)
    remove
    refresh
    echo "Harz Desktop is out of your menu. You can delete this folder."
    ;;
  *)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
