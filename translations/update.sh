#!/usr/bin/env bash
# Brings the translation files up to date with the code. With --check it changes nothing, and fails if they
# are not, or if any string lacks a translation.
set -euo pipefail
cd "$(dirname "$0")"
target=.
if [[ ${1:-} == --check ]]; then
    target=$(mktemp -d)
    trap 'rm -r "$target"' EXIT
    cp ./*.ts "$target"
fi
python3 -B engine_sentences.py >"$target/engine_sentences.inc"
for file in *.ts; do
    complaints=$(/usr/lib/qt6/bin/lupdate -silent -no-obsolete -locations none -I .. -extensions cpp,h,inc \
        ../ui ../app/window . -ts "$target/$file" 2>&1)
    [[ -z $complaints ]] || { echo "$complaints" >&2 && exit 1; }
done
for file in *.ts *.inc; do
    diff "$file" "$target/$file" || { echo "$file is out of date. Run ./dev translate." >&2 && exit 1; }
done
python3 -B check.py ./*.ts
