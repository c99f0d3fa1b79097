# Mods as people send them: zips made by real tools, several at once, and carried inside scripts.
source "$(dirname "$0")/lib.sh"
for tool in zip python3 7z bsdtar; do needs "$tool"; done
export TMPDIR=$scratch/temporary LC_ALL=C.UTF-8
mkdir "$TMPDIR" zips

mkdir -p toad/{monsters,rooms,tuning}
printf "like = 'brute'\nhealth = 41\n" >toad/monsters/toad.toml
echo 'hero.health = 61' >toad/tuning/두꺼비.toml
sed 's|\.\./tiles|/home/maker/game/tiles|' "$root/assets/rooms/starter.tmx" >toad/rooms/연못.tmx
script fight.tick 'mod toad' 'room mod:toad/rooms/연못.tmx' 'expect hero.hp 61' 'press up' 'wait 30'
exits 0 run fight.tick --assets toad --trace folder.json --shot 30=folder.png
refuses "fight.tick:2: this needs the mod 'toad'" run fight.tick

# python_zip FILE STATEMENT: the statement has the zip as `z`, and `files` lists the mod's.
python_zip() {
  python3 -W ignore - "$1" <<PYTHON
import pathlib, sys, unicodedata, zipfile
files = [str(file) for file in pathlib.Path('toad').rglob('*') if file.is_file()]
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:
    $2
PYTHON
}

echo "Every tool's zip plays as the folder does"
plays_the_same() {
  exits 0 run fight.tick --assets toad.zip --trace zip.json --shot 30=zip.png
  cmp -s folder.json zip.json && cmp -s folder.png zip.png || fail "it plays differently"
  exits 0 check toad.zip
  holds out '3 ok, 0 with faults'
  rm toad.zip
}
zip -qr toad.zip toad
plays_the_same
(cd toad && zip -qr0 ../toad.zip .)
plays_the_same
zip -qr -fz toad.zip toad
plays_the_same
zip -qr - toad | cat >toad.zip
plays_the_same
7z a -bso0 -tzip toad.zip toad
plays_the_same
bsdtar -a -cf toad.zip -C toad .
plays_the_same
bsdtar -a -cf toad.zip --options zip:zip64 toad
plays_the_same
bsdtar -a -cf toad.zip --options hdrcharset=CP949 toad
plays_the_same
python3 -m zipfile -c toad.zip toad
plays_the_same
python_zip toad.zip "for f in files: z.write(f, f.replace('/', chr(92)))"
plays_the_same
python_zip toad.zip "for f in files: z.write(f, unicodedata.normalize('NFD', f)); z.writestr('__MACOSX/' + f, '')"
plays_the_same

echo "The later wins, on every command"
zip -qr toad.zip toad
mkdir -p tough/tuning
echo 'hero.health = 62' >tough/tuning/a.toml
exits 0 tuning hero --assets toad.zip --assets tough
holds out 'health = 62'
exits 0 --assets tough tuning --assets toad.zip hero
holds out 'health = 61'
exits 0 --assets toad.zip --assets tough machines toad
mkdir -p newt/monsters
echo "like = 'toad'" >newt/monsters/newt.toml
zip -qr newt.zip newt
exits 0 check newt.zip --assets toad.zip --assets tough
refuses 'newt.zip/monsters/newt.toml:1: ' check newt.zip
! grep -qF "$TMPDIR" err || fail "a message shows the temporary folder"

echo "What is not a safe mod is refused"
is_refused() {
  refuses "$1" words --assets "zips/$2"
  refuses "$1" check "zips/$2"
}
zip -qr -P secret zips/password.zip toad
is_refused 'needs a password' password.zip
7z a -bso0 -tzip -psecret -mem=AES256 zips/aes.zip toad
is_refused 'needs a password' aes.zip
7z a -bso0 -tzip -mm=LZMA zips/lzma.zip toad
is_refused 'packed in a rare way' lzma.zip
7z a -bso0 -t7z zips/seven.zip toad
is_refused 'this is not a zip' seven.zip
head -c 900 toad.zip >zips/cut.zip
is_refused 'cut off or damaged' cut.zip
zip -q zips/nested.zip toad.zip
is_refused "holds another, 'toad.zip'" nested.zip
python_zip zips/empty.zip pass
is_refused 'the zip is empty' empty.zip
python_zip zips/climbs.zip "z.writestr('monsters/../../../x.toml', '')"
is_refused 'leads out of its folder' climbs.zip
python_zip zips/twice.zip "for f in files * 2: z.write(f)"
is_refused 'is there twice' twice.zip
python_zip zips/many.zip "for n in range(4097): z.writestr(f'text/{n}', '')"
is_refused 'more than 4096 files' many.zip
python_zip zips/bomb.zip "z.writestr('text/a', bytes(129 << 20))"
is_refused 'more than 128 MB' bomb.zip
ln -s ../../tough/tuning/a.toml newt/monsters/link.toml
zip -qry zips/link.zip newt
is_refused 'is a symbolic link' link.zip
script tough/nosy.tick "tuning $PWD/toad/tuning/두꺼비.toml"
zip -qr zips/nosy.zip tough
refuses 'nosy.zip/nosy.tick:2: a script in a zipped mod may name no file outside it' check zips/nosy.zip

echo "A recording carries a mod of the Workshop's"
mkdir -p made/tuning
printf "# Made in Tellblade's Workshop\nhero.health = 3\n" >made/tuning/frail.toml
exits 0 bot --style random --assets made --record made.tick
exits 0 bot --style random --assets made --record made.tick
holds made.tick 'mod made #mod=UEsDB'
mv made elsewhere
exits 0 run made.tick
exits 0 check made.tick
cp -r tough made
exits 1 run made.tick --assets made
exits 0 bot --style random --assets elsewhere --assets newt.zip --assets toad.zip --record named.tick
refuses "named.tick:3: this needs the mod 'newt'" run named.tick --assets toad
exits 0 run named.tick --assets newt.zip --assets toad

echo "A kill leaves one folder, and only until the next mod is unpacked"
folders() { find "$TMPDIR" -mindepth 1 -maxdepth 1 -type d | wc -l; }
[[ -z $(ls -A "$TMPDIR") ]] || fail "temporary files are left"
script long.tick 'wait 100000000'
"$program" run long.tick --assets toad.zip &
running=$!
for _ in {1..200}; do (($(folders) == 1)) || sleep 0.05; done
exits 0 words --assets toad.zip
while_running=$(folders)
kill -KILL "$running"
wait "$running" 2>/dev/null || true
((while_running == 1 && $(folders) == 1)) || fail "a folder in use was removed"
exits 0 words --assets toad.zip
[[ -z $(ls -A "$TMPDIR") ]] || fail "the killed program's folder is left"
