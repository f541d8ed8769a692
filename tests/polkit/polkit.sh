#!/usr/bin/env bash
# Unlocks through the real pkexec and sudo, with a private polkitd and rules of our own.
# Usage: polkit.sh FOLDER_OF_PROGRAMS POLICY_FILE
set -euo pipefail
skip() {
    echo "Skipped: $1"
    exit 77
}
if [[ -z ${INSIDE:-} ]]; then
    ((EUID == 0)) || skip "only root can set up a private polkitd."
    unshare -m true || skip "this system has no mount namespaces for us."
    INSIDE=1 exec unshare -m "$0" "$@"
fi

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; rm -rf "$work"' EXIT
cp "$1"/{countertop-cli,countertop-helper,workload} "$work"
policy=$(sed "s|>/.*/countertop-helper<|>$work/countertop-helper<|" "$2")
[[ ! -e $1/window-tests ]] || cp "$1/window-tests" "$work"
chmod -R a+rX "$work"
install -d -o nobody "$work/out"
for folder in /run /etc/polkit-1/rules.d /usr/share/polkit-1/actions /etc/sudoers.d; do
    mount -t tmpfs -o mode=755 tmpfs "$folder"
done
mkdir /run/dbus
echo "$policy" >/usr/share/polkit-1/actions/org.countertop.helper.policy
cat >/etc/polkit-1/rules.d/test.rules <<'END'
polkit.addRule(function(action, subject) {
    if (action.id == "org.countertop.helper" && subject.user == "nobody") return polkit.Result.YES;
    if (action.id == "org.countertop.helper" && subject.user == "bin") return polkit.Result.NO;
});
END
echo "nobody ALL=(root) NOPASSWD: $work/countertop-helper" >/etc/sudoers.d/test
cd "$work"

as() {
    setpriv --reuid "$1" --regid "$(id -g "$1")" --clear-groups env SHELL=/bin/sh setsid -w "${@:2}"
}
expect() {
    grep -qE "$1" <<<"$2" || {
        printf 'FAILED: expected /%s/ in:\n%s\n' "$1" "$2"
        exit 1
    }
    echo "ok: $1"
}
setpriv --reuid daemon --regid daemon --clear-groups ./workload kernel 120000 &
target=$!
started+=("$target")
record() {
    as "$1" ./countertop-cli record -o "$2" -p "$target" --sample cpu-clock --duration 0.5 "${@:3}" 2>&1 || echo "status $?"
}
expect_kernel_stacks() {
    expect '^_start;.*main;read_zeros;.*sys_read' "$(./countertop-cli export "$1" --format folded)"
    expect '^nobody$' "$(stat -c %U "$1")"
}

expect 'needs full access' "$(record nobody out/locked.ctop)"
expect '^Recorded' "$(record nobody out/sudo.ctop --elevate)"
expect_kernel_stacks out/sudo.ctop
rm /etc/sudoers.d/test

dbus-daemon --system --nofork --nopidfile --nosyslog 2>/dev/null &
started+=($!)
until [[ -S /run/dbus/system_bus_socket ]]; do sleep 0.05; done
/usr/lib/polkit-1/polkitd --no-debug &
started+=($!)
for _ in {1..100}; do
    pkaction --action-id org.countertop.helper >/dev/null 2>&1 && break
    sleep 0.1
done

expect 'implicit active: +auth_admin' "$(pkaction --verbose --action-id org.countertop.helper)"
expect '^Recorded' "$(record nobody out/polkit.ctop --elevate)"
expect_kernel_stacks out/polkit.ctop
expect 'polkit refused the authorization.* status 1' "$(record bin /dev/null --elevate | tr '\n' ' ')"
expect 'no polkit agent is running' "$(record sys /dev/null --elevate)"

if [[ -e window-tests ]]; then
    export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR='' FOREIGN_PROCESS=$target
    expect ' 0 failed, 0 skipped' "$(POLKIT=grants as nobody ./window-tests unlocksWithoutLosingTheRecording 2>&1)"
    expect ' 0 failed, 0 skipped' "$(POLKIT=refuses as bin ./window-tests explainsARefusedUnlock 2>&1)"
fi
