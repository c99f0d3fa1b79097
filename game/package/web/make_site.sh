#!/usr/bin/env bash
# make_site.sh BUILD: makes BUILD/site from the page and what was built. Fails if it is too large.
set -euo pipefail
page=$(dirname -- "$(readlink -f -- "$0")")/page
title_files=$page/../../../screens/title_files.txt
build=$(readlink -f -- "$1")
site=$build/site
most_before_title=4000000
most_in_all=12000000

rm -rf "$site" "$build/files"
cmake --install "$build" --component game --prefix "$build/files" >/dev/null
cd "$build/files"
find game-assets -name README.md -delete

# ADPCM is a quarter of the size, and SDL reads it as it is.
shrink() { sox -R "$1" "${@:2}" "$1.small" && mv "$1.small" "$1"; }
for file in $(find game-assets/sounds -name '*.wav'); do shrink "$file" -t wav -e ms-adpcm; done
# Just under quality 0, Vorbis has longer blocks, which suit held notes: it is smaller than at 0, and truer.
for file in $(find game-assets/sounds -name '*.ogg'); do shrink "$file" -t ogg -C -0.2; done

# Compressed here, since a host may not do it.
pack() { sort | tar --create --format=ustar --owner=0 --group=0 --mtime=@0 --files-from=- | tee "$1.tar" | gzip -9 --no-name >"$site/$1.pack"; }
# The digest keeps a browser from mixing the files of two releases.
describe() {
  printf '"%s": { "address": "%s.pack?%.12s", "packedBytes": %d, "bytes": %d }' \
    "$1" "$1" "$(sha256sum <"$1.tar")" "$(wc -c <"$site/$1.pack")" "$(wc -c <"$1.tar")"
}
mkdir "$site"
printf '%s\n' tellblade.js tellblade.wasm >for_title
grep -v '^#' "$title_files" | tr ' ' '\n' | while read -r pattern; do compgen -G "game-assets/$pattern"; done >>for_title
pack title <for_title
find game-assets -type f | grep -vxFf for_title | pack rest
cp game-assets/icon.png "$site"
{ printf 'Parts of this software are copyright The FreeType Project (freetype.org).\n\n' && tail -v -n +1 notices/*; } >"$site/notices.txt"
# A browser refuses a script or a style sheet that a host gives the wrong type, so both go inside the page.
(cd "$page" && esbuild --log-level=warning --bundle --target=es2020 page.js) >page.js
sed -e "s/@PACKS@/{ $(describe title), $(describe rest) }/" -e "/@STYLE@/{r $page/page.css" -e 'd}' -e '/@SCRIPT@/{r page.js' -e 'd}' \
  "$page/index.html" >"$site/index.html"

in_all=$(cat "$site"/* | wc -c)
before_title=$((in_all - $(cat "$site/rest.pack" "$site/notices.txt" | wc -c)))
echo "The site has $in_all bytes, of which $before_title come before the title."
((in_all <= most_in_all && before_title <= most_before_title)) || {
  echo "The limits are $most_in_all and $most_before_title."
  exit 1
}
