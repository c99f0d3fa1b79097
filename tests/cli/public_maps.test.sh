# The folder is as TiledPicturesTest describes it, in tests/unit/formats.
source "$(dirname "$0")/lib.sh"
[[ -n ${TELLBLADE_TILED_MAPS:-} ]] || skip "TELLBLADE_TILED_MAPS is not set"

# grid width|height PIXELS: a map's attributes for just that length.
grid() {
  local tile=1024
  while (($2 % tile)); do tile=$((tile - 1)); done
  echo "$1='$(($2 / tile))' tile$1='$tile'"
}

maps=0
while IFS=$'\t' read -r map _; do
  map=$TELLBLADE_TILED_MAPS/$map
  exits 0 map "$map" --png ours.png
  # Two encoders give different bytes for one picture, so Tiled's goes through ours, as a map's only layer.
  size=$(size_of "${map%.*}.expected.png")
  cp "${map%.*}.expected.png" expected.png
  echo "<map orientation='orthogonal' $(grid width "${size%x*}") $(grid height "${size#*x}")>
    <imagelayer><image source='expected.png'/></imagelayer></map>" >theirs.tmx
  exits 0 map theirs.tmx --png theirs.png
  cmp -s ours.png theirs.png || fail "$map differs from Tiled's picture"
  maps=$((maps + 1))
done < <(tail -n +2 "$TELLBLADE_TILED_MAPS/INDEX.tsv")
((maps > 0)) || fail "no maps"
