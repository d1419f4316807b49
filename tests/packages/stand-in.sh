# shellcheck shell=bash
# A Flatpak runtime made of Debian's libraries, to stand in for GNOME's. It has neither of the
# fonts that Warmoot prefers, since a runtime need not.

stand_in=org.warmoot.StandIn
stand_in_packages=(gcc libc6-dev pkg-config meson ninja-build gettext libgtk-4-dev libadwaita-1-dev
  libxml2-dev libxml2-utils libsqlite3-dev libjson-glib-dev adwaita-icon-theme librsvg2-common)

make_stand_in() {
  local runtime=$work/stand-in-runtime arch
  flatpak info --user "$stand_in" &>/dev/null && return
  make_root stand-in
  install_in stand-in "${stand_in_packages[@]}"

  arch=$(flatpak --default-arch)
  rm -rf "$runtime"
  mkdir -p "$runtime/files"
  cp -al "$work/stand-in/usr" "$runtime/usr"
  cp -a "$work/stand-in/etc" "$runtime/usr/etc"
  # Flatpak refuses programs that change their user, and brings its own of these files.
  find "$runtime/usr" -type f -perm /6000 -delete
  rm -f "$runtime"/usr/etc/{passwd,group,hosts,resolv.conf,machine-id,localtime,ld.so.cache}
  printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' "$stand_in" "$stand_in/$arch/1" "$stand_in/$arch/1" \
    >"$runtime/metadata"
  [[ -d $work/stand-in-repo ]] || ostree init --mode=bare-user-only --repo="$work/stand-in-repo"
  flatpak build-export --runtime --disable-fsync "$work/stand-in-repo" "$runtime" 1
  flatpak remote-add --user --if-not-exists --no-gpg-verify stand-in "$work/stand-in-repo"
  flatpak install --user --noninteractive stand-in "$stand_in"
  rm -rf "$runtime"
}

# Builds and installs the manifest of the clone $1, changing only the runtime that it names.
build_on_stand_in() {
  python3 - "$1/flatpak/$app_id.json" "$stand_in" <<'END'
import json, pathlib, sys

path, runtime = pathlib.Path(sys.argv[1]), sys.argv[2]
changes = {"runtime": runtime, "sdk": runtime, "runtime-version": "1", "appstream-compose": False}
path.write_text(json.dumps(json.loads(path.read_text()) | changes))
END
  flatpak-builder --user --install --force-clean --disable-rofiles-fuse --disable-cache \
    --state-dir="$1/.flatpak-builder" "$1/build-flatpak" "$1/flatpak/$app_id.json"
}

# Starts a session in the new home $1, with Debian's document portal. That is unpacked and not
# installed, which would change how this system's own programs behave.
start_portal() {
  local portal=$work/portal
  if [[ ! -d $portal/usr ]]; then
    mkdir -p "$portal"
    (cd "$portal" && apt-get download -qq xdg-desktop-portal && dpkg --extract ./*.deb .)
  fi
  export HOME=$1 XDG_RUNTIME_DIR=$1/run XDG_DATA_DIRS=/usr/share
  unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
  mkdir -p "$XDG_RUNTIME_DIR/dbus-1/services"
  for name in org.freedesktop.impl.portal.PermissionStore org.freedesktop.portal.Documents; do
    sed "s|^Exec=|Exec=$portal|" "$portal/usr/share/dbus-1/services/$name.service" \
      >"$XDG_RUNTIME_DIR/dbus-1/services/$name.service"
  done
  serve dbus-daemon --session --nofork --print-address
  export DBUS_SESSION_BUS_ADDRESS=$answer
}

# Opens a campaign from outside the sandbox, as a double click does. $1 is the program's data folder.
open_lent_campaign() {
  local mailed=$HOME/mailed.warmoot copy last
  cp "$1/games/poland.warmoot" "$mailed"
  # Flatpak names the file by this session's runtime folder, which the sandbox has at the usual place.
  scene=flatpak-lent open_window Poland \
    installed sh -c 'exec warmoot "$XDG_RUNTIME_DIR/doc/${1##*/doc/}"' sh @@ "$mailed" @@
  await "the notice of the copy" find_window 'Playing in a Copy'
  copy=$(echo "$1"/warmoot/campaigns/mailed-*.warmoot)
  last=$(installed warmoot-cli check "$copy" --json | field step)
  press Escape
  find_window Poland
  press ctrl+z
  await "the window to undo step $last" is_at_step "$copy" $((last - 1))
  close_window
  cmp "$1/games/poland.warmoot" "$mailed"
}
