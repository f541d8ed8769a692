#!/usr/bin/env bash
# Proves that Countertop works on a fresh Debian 12, for an ordinary user and away from the checkout. As root:
#   prove.sh packages ROOT   installs build/package/*.deb
#   prove.sh source ROOT     clones this repository and runs the README's commands
# ROOT is a folder for debootstrap. DEBIAN_MIRROR names a mirror other than its own.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
root=$2

# In namespaces of its own, so that nothing stays mounted.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork sh -ec 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"; mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive bash -euo pipefail -c "$1"' "$root" "$1"
}

as_user() {
    inside "runuser -u user -- env HOME=/home/user bash -euo pipefail -c $(printf %q "cd; $1")"
}

record_on_the_command_line() {
    as_user "$1/countertop-cli record -o run.ctop -- sha256sum /usr/bin/* /usr/lib/*/*.so* >/dev/null 2>&1
        $1/countertop-cli export run.ctop --format folded | grep -c __libc_start_main"
}

# The window records the demo until it is ended, and the file that it keeps for recovery shows what it saw.
record_in_the_window() {
    as_user "rm -rf .local; QT_QPA_PLATFORM=offscreen timeout 4 $1/countertop -- $2/countertop-demo 2>/dev/null || true
        $1/countertop-cli export .local/share/countertop/recordings/*.unsaved --format $3 |
            grep -cF '$4'"
}

[[ -e $root/home/user ]] || {
    debootstrap --variant=minbase bookworm "$root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
    inside 'useradd -m user'
}
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # No services are started.
if [[ $1 == packages ]]; then
    cp "$checkout"/build/package/*.deb "$root/tmp"
    inside 'apt-get update -qq; apt-get install -y -qq --no-install-recommends /tmp/countertop-cli_*.deb >/dev/null
        ! dpkg -l | grep libqt'
    record_on_the_command_line /usr/bin
    inside 'apt-get install -y -qq --no-install-recommends /tmp/countertop_*.deb >/dev/null'
    record_in_the_window /usr/bin /usr/libexec/countertop 'source --function demo::rebuildCache' '(cache)[offset]'
else
    git clone -q --bare "$checkout" "$root/home/user/origin.git"
    inside 'apt-get update -qq; apt-get install -y -qq --no-install-recommends git sudo >/dev/null
        chown -R user /home/user; echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user'
    # shellcheck disable=SC2016
    as_user 'git clone -q file://$HOME/origin.git countertop; cd countertop; ./dev run --version >run.log 2>&1
        ./dev test >test.log 2>&1 || { tail -n 60 test.log; exit 1; }; tail -n 16 test.log
        cmake --install build --prefix "$HOME/my tools" >/dev/null; cd; mv countertop gone'
    record_on_the_command_line './my\ tools/bin'
    record_in_the_window './my\ tools/bin' './my\ tools/libexec/countertop' folded demo::rebuildCache
fi
echo "Installing from $1 works."
