# shellcheck shell=bash
# Bare Debian 12 roots, kept in $work between runs. Delete one to have it made afresh.

suite=bookworm

# Prints nothing if this system has no Debian source, and debootstrap then uses its own default.
system_mirror() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $suite" | sed -n 1p
}

# Makes the root $1, unless it is there, as a copy of the root $2 or of a minimal Debian.
make_root() {
  local root=$work/$1 model=$work/${2:-minimal}
  [[ -d $root ]] && return
  if [[ ! -d $work/minimal ]]; then
    rm -rf "$work/minimal.new"
    # shellcheck disable=SC2046
    debootstrap --variant=minbase "$suite" "$work/minimal.new" ${WARMOOT_MIRROR:-$(system_mirror)}
    mv "$work/minimal.new" "$work/minimal"
  fi
  rm -rf "$root.new"
  cp -a "$model" "$root.new"
  mv "$root.new" "$root"
}

# Runs a command in the root $1. Its mounts and its processes are private, and end with it.
enter() {
  cp /etc/hosts /etc/resolv.conf "$work/$1/etc/"
  # shellcheck disable=SC2016
  env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
    ${DISPLAY:+DISPLAY="$DISPLAY"} ${http_proxy:+http_proxy="$http_proxy"} \
    unshare --mount --pid --kill-child --mount-proc="$work/$1/proc" \
    sh -c 'mount --rbind /dev "$0/dev" && chroot "$0" "$@"' "$work/$1" "${@:2}"
}

# Installs packages in the root $1, without those that they only recommend.
install_in() {
  enter "$1" apt-get update -qq
  enter "$1" apt-get install -y -qq --no-install-recommends "${@:2}"
}

# Makes $1 a clone of the last commit. What was built there stays.
clone_to() {
  [[ -d $1/.git ]] || git clone -q --no-hardlinks "$checkout" "$1"
  git -C "$1" fetch -q "$checkout" HEAD
  git -C "$1" reset -q --hard FETCH_HEAD
}
