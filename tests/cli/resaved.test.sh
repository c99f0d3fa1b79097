# Every room plays to the same hashes after the real Tiled has saved it again, in either format.
source "$(dirname "$0")/lib.sh"
needs tiled
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache

# trace_of MAP
trace_of() {
  script a.tick "room $1" 'press up' 'tap dash' 'wait 40' 'tap attack' 'press left' 'wait 50'
  exits 0 run a.tick --trace -
}

shopt -s globstar
for room in "$root"/assets/rooms/**/*.tmx; do
  [[ $room != */ground.tmx ]] || continue
  trace_of "$room"
  mv out shipped.json
  for format in tmx json; do
    tiled --export-map "$format" "$room" "again.$format" 2>err || fail "Tiled could not save $room"
    trace_of "again.$format"
    cmp -s out shipped.json || fail "$room plays differently as $format"
  done
done
