#!/usr/bin/env python3
"""Launches Tellblade and Flare in turn on an X server of its own, and compares their start and their first room.

usage: tests/bench/beside_flare.py [TELLBLADE]    # needs the packages xvfb and flare-game
"""

import contextlib
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
LAUNCHES = 15

# Left to itself, SDL would load an emulated OpenGL for Flare, which makes it slower and twice as large.
FLARE = ["env", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", "/usr/games/flare", "--renderer=sdl"]

# Flare opens on its title, in a window as large as ours, and has a new hero to load into its first map.
FLARE_FILES = {
    "flare/settings.txt": f"move_type_dimissed=1\nfullscreen=0\nresolution_w={WIDTH}\nresolution_h={HEIGHT}\n",
    "flare/saves/empyrean/1/avatar.txt": "name=Bench\noption=male,head_short,images/portraits/male01.png\n"
    "class=Brute\nxp=0\nbuild=1,1,1,1\nspawn=maps/spawn.txt,0,0\ncampaign=empyrean_backstory,emp_arrival\n",
}


class Screen:
    """Reads the X server's own pixels, from the XWD file that it keeps them in."""

    def __init__(self, file):
        with open(file, "rb") as opened:
            self.pixels = mmap.mmap(opened.fileno(), 0, prot=mmap.PROT_READ)

    def sample(self):
        """The green of every 97th pixel."""
        return self.pixels[len(self.pixels) - WIDTH * HEIGHT * 4 + 1 :: 97 * 4]


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **{"stdout": subprocess.DEVNULL, **options})
    try:
        yield process
        if process.poll() is not None:
            sys.exit(f"{command} ended by itself, with {process.returncode}")
    finally:
        process.terminate()
        process.wait()


def seconds_to_title(command, screen):
    """Until the screen is within a tenth of what it shows after a second and a half. Both titles move a little."""
    while any(screen.sample()):
        time.sleep(0.01)
    samples = []
    launched = time.monotonic()
    with running(command):
        while time.monotonic() < launched + 1.5:
            samples.append((screen.sample(), time.monotonic() - launched))
            time.sleep(0.002)
    title = samples[-1][0]
    if not any(title):
        sys.exit(f"{command} showed nothing")
    return next(at for seen, at in samples if sum(abs(a - b) for a, b in zip(seen, title)) < sum(title) / 10)


def first_room(command):
    """Resident MiB, and the percentage of a core over 20 seconds, while the hero stands still."""

    def cpu_seconds(process):
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with running(command) as process:
        time.sleep(4)
        before = cpu_seconds(process)
        time.sleep(20)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE / 2**20, (cpu_seconds(process) - before) / 20 * 100


def report(what, ours, flares):
    print(f"{what:<40} {ours:9.1f} {flares:9.1f} {ours / flares:6.2f}", flush=True)


def compare(tellblade, screen):
    print(f"{'':<40} Tellblade     Flare  Ratio")
    rounds = [[seconds_to_title(game, screen) * 1000 for game in ([tellblade], FLARE)] for _ in range(LAUNCHES + 1)]
    ours, flares = zip(*rounds[1:])  # The first round only brings the files into memory.
    report(f"Launch to title, ms: median of {LAUNCHES}", statistics.median(ours), statistics.median(flares))
    report("The same: quickest", min(ours), min(flares))
    ours, flares = first_room([tellblade, "--room", "dungeon"]), first_room([*FLARE, "--load-slot=1"])
    report("First room: resident MiB", ours[0], flares[0])
    report("First room: % of a core", ours[1], flares[1])


def main():
    if not Path("/usr/share/games/flare/mods/empyrean_campaign").is_dir():
        sys.exit("Install flare-game. The engine alone has no title and no room to compare.")
    tellblade = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[2] / "build/tellblade"
    with tempfile.TemporaryDirectory() as home:
        for name, text in FLARE_FILES.items():
            Path(home, name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, name).write_text(text)
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home]
        with running([*xvfb, "-noreset", "-nocursor"], stdout=subprocess.PIPE, text=True) as server:
            os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), HOME=home)
            os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
            compare(tellblade, Screen(Path(home, "Xvfb_screen0")))


if __name__ == "__main__":
    main()
