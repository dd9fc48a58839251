"""Times the real program from outside, beside Chocolate Doom. usage: whole_process.py BUILD_FOLDER [MEASURE...]"""

import contextlib
import json
import mmap
import os
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile
import time

WIDTH, HEIGHT = 1280, 720
DOOM = ["/usr/games/chocolate-doom", "-iwad", "/usr/share/games/doom/freedoom1.wad", "-nogui"]
BOT_BATTLE = ["play", "--mode", "deathmatch", "--skill", "hard", "--seconds"]


def timed(command, runs=5):
    """The median time of the whole process, and what it printed."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times), done.stdout + done.stderr


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def display(folder):
    """Starts Xvfb, and gives its pixels."""
    number, sink = os.pipe()
    with running(["Xvfb", "-displayfd", str(sink), "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder,
                  "-nocursor", "-noreset"], pass_fds=[sink]):
        os.environ["DISPLAY"] = ":" + os.read(number, 16).decode().strip()
        with open(folder / "Xvfb_screen0", "rb") as file:
            yield mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)


def share_of_a_core(process, seconds):
    def nanoseconds_run():
        return sum(int(task.read_text().split()[0]) for task in pathlib.Path(f"/proc/{process.pid}").glob("task/*/schedstat"))

    before = nanoseconds_run()
    time.sleep(seconds)
    return f"{(nanoseconds_run() - before) / seconds / 1e7:.1f}% of a core"


def peak_memory(process):
    kilobytes = int(re.search(r"VmHWM:\s*(\d+)", pathlib.Path(f"/proc/{process.pid}/status").read_text())[1])
    return f"{kilobytes / 1024:.1f} MiB at most"


def simulation(game, folder, _pixels):
    for size, biome, seconds in (("medium", "tropic", 60), ("medium", "tropic", 300), ("medium", "tropic", 1800),
                                 ("huge", "arctic", 1800), ("medium", "citadel", 1800)):
        log = folder / "match.bslog"
        took, output = timed([game, *BOT_BATTLE, str(seconds), "--players", "0", "--size", size, "--biome", biome,
                              "--seed", "2718", "--headless", "--json", "--record", log])
        ticks = json.loads(output)["ticks"]
        replay_took, _ = timed([game, "replay", log, "--verify"])
        print(f"{seconds} s on a {size} {biome} sea: four hard bots {ticks / took:,.0f} ticks/s, "
              f"replay {ticks / replay_took:,.0f} ticks/s ({replay_took * 1000:.0f} ms)")
    # Doom at its best: its longest demo, with no window and no pause for a monitor to settle.
    (folder / "doom.cfg").write_text("startup_delay 0\n")
    took, output = timed(["env", "SDL_VIDEODRIVER=dummy", *DOOM, "-extraconfig", folder / "doom.cfg", "-timedemo",
                          "demo4", "-nodraw", "-nosound"])
    tics = int(re.search(r"timed (\d+) gametics", output)[1])
    print(f"Chocolate Doom replaying {tics} tics: {tics / took:,.0f} tics/s")


def long_replay(game, folder, _pixels):
    log = folder / "long.bslog"
    timed([game, *BOT_BATTLE, "14400", "--players", "0", "--headless", "--record", log], runs=1)
    with running([game, "replay", log]) as process:
        time.sleep(3)
        print(f"watching a four-hour log of {log.stat().st_size / 2**20:.0f} MiB: {peak_memory(process)}")


def launch(game, _folder, pixels):
    middle = len(pixels) - (HEIGHT // 2 * WIDTH + WIDTH // 2) * 4

    def is_lit():
        return any(pixels[middle:middle + 3])

    times = []
    for _ in range(15):
        while is_lit():
            time.sleep(0.05)
        start = time.perf_counter()
        with running([game]) as process:
            while not is_lit() and process.poll() is None:
                time.sleep(0.0005)
            times.append(time.perf_counter() - start)
    print(f"launch to first picture: {statistics.median(times) * 1000:.0f} ms")


def battle(game, _folder, _pixels):
    for size, players in (("medium", "1"), ("huge", "1"), ("medium", "4")):
        with running([game, *BOT_BATTLE, "600", "--autopilot", "--players", players, "--size", size]) as process:
            time.sleep(5)
            print(f"battle, {size} sea, {players} playing: {share_of_a_core(process, 20)}, {peak_memory(process)}")


def minimised(game, _folder, _pixels):
    for command in (["play"], ["lan", "--loopback", "--host", "--start-at", "1"]):
        with running([game, *command, "--mode", "deathmatch", "--autopilot"]) as process:
            time.sleep(4)
            subprocess.run(["xdotool", "search", "--name", "Broadside", "windowunmap"], check=True)
            time.sleep(1)
            print(f"minimised, {command[0]}: {share_of_a_core(process, 10)}")


def doom(_game, _folder, _pixels):
    with running([*DOOM, "-playdemo", "demo3", "-window", "-geometry", f"{WIDTH}x{HEIGHT}"],
                 env={**os.environ, "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}) as process:
        time.sleep(3)
        print(f"Chocolate Doom in a window: {share_of_a_core(process, 10)}, {peak_memory(process)}")


def installed_size(game, folder, _pixels):
    subprocess.run(["cmake", "--install", game.parent, "--strip", "--prefix", folder / "root"], check=True,
                   stdout=subprocess.DEVNULL)
    size = sum(file.stat().st_size for file in (folder / "root").rglob("*") if file.is_file())
    print(f"installed: {size / 2**20:.1f} MiB")


def main(build_folder, *wanted):
    with tempfile.TemporaryDirectory() as name, display(pathlib.Path(name)) as pixels:
        # The dummy driver has the sound mixed as usual, and then throws it away.
        os.environ.update(XDG_DATA_HOME=name, SDL_AUDIODRIVER="dummy")
        for measure in (simulation, long_replay, launch, battle, minimised, doom, installed_size):
            if not wanted or measure.__name__ in wanted:
                measure(pathlib.Path(build_folder).resolve() / "broadside", pathlib.Path(name), pixels)


if __name__ == "__main__":
    main(*sys.argv[1:])
