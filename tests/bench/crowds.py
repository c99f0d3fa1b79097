#!/usr/bin/env python3
"""What a monster's tick costs in a large crowd, beside a crowd a tenth of the size. Usage: crowds.py [PROGRAM [NAME...]]"""
import math
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "build/tellblade"
KINDS = ["archer", "bat", "bomber", "brute", "burrower", "mender"]
ROUNDS = 5
SIDE_TICKS = 38
LAP = "".join(f"tilt {key}\nwait {SIDE_TICKS}\nrelease {key}\n" for key in ("right", "down", "left", "up"))
LAPS = 2
METRES_APART = 2


def grid_of(kind, count, scratch):
    """A square room that they fill evenly. Each knows where the hero is, however large the room."""
    row = math.ceil(math.sqrt(count) / 2) * 2
    side = row * METRES_APART
    room = scratch / f"square{side}.tmx"
    room.write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="32" tileheight="32"><objectgroup>'
        f'<object id="1" class="hero" x="{side * 16}" y="{side * 16}"><point/></object></objectgroup></map>'
    )
    ranges = "".join(f"set {kind}.{key} 1000\n" for key in ("notice_range", "give_up_range"))
    places = (((n % row + 0.5) * METRES_APART, (n // row + 0.5) * METRES_APART) for n in range(count))
    return f"room {room.name}\n{ranges}" + "".join(f"spawn {kind} {x} {y}\n" for x, y in places)


def cpu_seconds(script):
    child = subprocess.Popen([PROGRAM, "run", script], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{script} failed")
    return usage.ru_utime + usage.ru_stime


def nanoseconds_each(name, count, scratch):
    """Of one monster's tick. The time to load and to fill the room is left out."""
    start = grid_of(name, count, scratch) if name in KINDS else f"{name} {count}\n"
    start = f"tellblade 1\n{start}set hero.health 100000\nwait 1\n"
    idle, played = scratch / "idle.tick", scratch / f"{name}{count}.tick"
    idle.write_text(start)
    played.write_text(start + LAP * LAPS)
    return (cpu_seconds(played) - cpu_seconds(idle)) * 1e9 / (count * SIDE_TICKS * 4 * LAPS)


def main(scratch):
    for name in sys.argv[2:] or ["horde", "survive", *KINDS]:
        counts = (400, 4_000) if name in KINDS else (5_000, 50_000)
        rounds = ([nanoseconds_each(name, count, scratch) for count in counts] for _ in range(ROUNDS))
        few, many = map(statistics.median, zip(*rounds))
        print(f"{name}: {few:.0f} ns each of {counts[0]}, {many:.0f} ns of {counts[1]}, ratio {many / few:.2f}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(pathlib.Path(folder))
