#!/usr/bin/env bash
# An arm64 QEMU guest with a real kernel PMU driver. It needs neither root nor KVM.
#   guest.sh setup            unpack a sysroot, a kernel and a CMake toolchain file from Debian's arm64 packages
#   guest.sh run DIR 'CMD'    copy DIR to /t in the guest, run CMD there, and exit with its status
# Environment: W (work folder), SMP (CPUs), ICOUNT (QEMU's instruction clock; empty is off), TIMEOUT (seconds)
set -euo pipefail
work=${W:-$PWD/build/guest}
sysroot=$work/sysroot
triplet=aarch64-linux-gnu
packages=(busybox-static libpfm4 libpfm4-dev libdw1 libdw-dev libelf1 libelf-dev libzstd1 libzstd-dev libcap2
    libcap-dev zlib1g zlib1g-dev liblzma5 liblzma-dev libbz2-1.0 libbz2-dev libxxhash0 libxxhash-dev libiberty-dev
    libmuparser2v5 libmuparser-dev libfmt9 libfmt-dev libexpected-dev robin-map-dev nlohmann-json3-dev libcli11-dev
    libprotozero-dev libgtest-dev libgmock-dev libdebuginfod-dev libcapstone4 libcapstone-dev libdeflate0
    libdeflate-dev)

setup() {
    [[ $(cat "$work/packages" 2>/dev/null) != "${packages[*]}" ]] || return 0
    rm -rf "$sysroot" "$work/debs"
    mkdir -p "$work"/{lists/partial,cache/archives/partial,debs} "$sysroot"
    : >"$work/status"
    local apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State::Lists=$work/lists"
        -o "Dir::Cache=$work/cache" -o "Dir::State::status=$work/status" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${apt[@]}" update
    local kernel archive link
    kernel=$(apt-cache "${apt[@]}" depends linux-image-cloud-arm64 | awk '/Depends: linux-image/ {print $2}')
    (cd "$work/debs" && apt-get "${apt[@]}" download "$kernel" "${packages[@]}")
    for archive in "$work"/debs/*.deb; do
        case ${archive##*/} in
        linux-image-*) dpkg-deb --fsys-tarfile "$archive" | tar xO --wildcards './boot/vmlinuz-*' >"$work/vmlinuz" ;;
        *) dpkg -x "$archive" "$sysroot" ;;
        esac
    done
    # Absolute links would point at the host's libraries.
    find "$sysroot" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$sysroot$(readlink "$link")" "$link"
    done
    cat >"$work/toolchain.cmake" <<END
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER $triplet-gcc)
set(CMAKE_CXX_COMPILER $triplet-g++)
set(CMAKE_FIND_ROOT_PATH $sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_C_FLAGS_INIT "-isystem $sysroot/usr/include -isystem $sysroot/usr/include/$triplet")
set(CMAKE_CXX_FLAGS_INIT "\${CMAKE_C_FLAGS_INIT} -Wno-psabi")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L$sysroot/usr/lib/$triplet -Wl,-rpath-link,$sysroot/usr/lib/$triplet:$sysroot/lib/$triplet")
set(ENV{PKG_CONFIG_LIBDIR} $sysroot/usr/lib/$triplet/pkgconfig:$sysroot/usr/share/pkgconfig)
set(ENV{PKG_CONFIG_SYSROOT_DIR} $sysroot)
END
    echo "${packages[*]}" >"$work/packages"
}

copy_libraries_of() {
    local name folder
    for name in $("$triplet-readelf" -d "$1" 2>/dev/null | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p'); do
        for folder in "$sysroot/usr/lib/$triplet" "$sysroot/lib/$triplet" "/usr/$triplet/lib"; do
            if [[ ! -e $tree/lib/$name && -e $folder/$name ]]; then
                cp -L "$folder/$name" "$tree/lib/$name"
                copy_libraries_of "$folder/$name"
            fi
        done
    done
}

run() {
    scratch=$(mktemp -d "$work/run.XXXXXX")
    tree=$scratch/root
    trap 'rm -rf "$scratch"' EXIT
    mkdir -p "$tree"/{bin,lib,proc,sys,dev,tmp,etc}
    cp -r "$1" "$tree/t"
    cp "$sysroot/bin/busybox" "$tree/bin/"
    cp "/usr/$triplet/lib/ld-linux-aarch64.so.1" "$tree/lib/"
    local file
    while read -r file; do
        copy_libraries_of "$file"
    done < <(find "$tree/t" -type f -perm -u+x)
    printf 'root:x:0:0::/:/bin/sh\nnobody:x:65534:65534::/tmp:/bin/sh\n' >"$tree/etc/passwd"
    printf '%s\n' "$2" >"$tree/cmd"
    cat >"$tree/init" <<'END'
#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin LANG=C.UTF-8 COUNTERTOP_GUEST=1
mount -t proc proc /proc; mount -t sysfs sys /sys; mount -t devtmpfs dev /dev
mount -t tracefs tracefs /sys/kernel/tracing; mount -t cgroup2 cgroup /sys/fs/cgroup
cd /t; sh /cmd; echo "GUEST_EXIT=$?"
echo 0 > /proc/sys/kernel/printk; poweroff -f
END
    chmod -R a+rX "$tree"
    chmod 755 "$tree/init"
    chmod 1777 "$tree/tmp"
    (cd "$tree" && find . | cpio -o -H newc -R 0:0 --quiet) >"$scratch/initrd"
    local clock=${ICOUNT-shift=0,sleep=off} status
    timeout "${TIMEOUT:-600}" qemu-system-aarch64 -M virt -accel tcg -cpu cortex-a57 -smp "${SMP:-1}" -m 1024 \
        ${clock:+-icount "$clock"} -nic none -display none -monitor none -serial stdio -no-reboot \
        -kernel "$work/vmlinuz" -initrd "$scratch/initrd" -append "console=ttyAMA0 quiet panic=-1" </dev/null |
        sed -u 's/\r$//' | tee "$scratch/log"
    status=$(sed -n 's/.*GUEST_EXIT=//p' "$scratch/log" | tail -1)
    exit "${status:-125}"
}

case ${1:-} in
setup) setup ;;
run) run "$2" "$3" ;;
*)
    sed -n 2,5p "$0" >&2
    exit 2
    ;;
esac
