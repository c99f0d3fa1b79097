# The real mouse works the menus in a window of an odd size, which is remembered. Both ways of drawing are used.
source "$(dirname "$0")/lib.sh"

size() { xdotool getwindowgeometry "$window" | sed -n 's/ *Geometry: //p'; }

# click X Y BUTTON: at that point of the 640x360 canvas, which fills the window but for 20 rows above and below.
click() { xdotool mousemove --window "$window" $(($1 * 3 / 2)) $(($2 * 3 / 2 + 20)) click "$3"; }

launch
xdotool windowsize --sync "$window" 960 580
eventually "the size saved" grep -q '^height = 580' "$XDG_DATA_HOME/tellblade/window.toml"
quit

for SDL_RENDER_DRIVER in software opengl; do
  export SDL_RENDER_DRIVER
  launch
  same "the size at the next launch" 960x580 "$(size)"
  start_a_horde() {
    click 320 271 1
    now '.actors | length > 10'
  }
  eventually "a click start the horde" start_a_horde
  quit
done
