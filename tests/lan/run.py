#!/usr/bin/env python3
"""Plays LAN matches between real programs.

    run.py GAME loopback            on this computer, with --loopback
    run.py GAME namespaces [NAME]   each scenario on a private network of its own

Times are printed, never asserted: the machine may be busy.
"""

import concurrent.futures
import pathlib
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True

import scenarios
from peers import Party

SKIPPED = 77
AT_ONCE = 5
# A network, a /run for the hosts' names, and a process tree that all vanish with the test.
ISOLATED = ["unshare", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc",
            "sh", "-c", 'mount -t tmpfs none /run && PATH=$PATH:/usr/sbin:/sbin exec "$@"', "sh"]


def play(game, scenario):
    with tempfile.TemporaryDirectory() as folder, Party(game, pathlib.Path(folder)) as party:
        print(f"{scenario.__name__}: {scenario(party) or 'passed'}")


def play_in_namespaces(game, names):
    try:
        subprocess.run([*ISOLATED, "sh", "-c", "ip netns add probe && ip link add probe type veth"],
                       check=True, capture_output=True, text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Skipped: network namespaces cannot be made here: {getattr(error, 'stderr', error)}")
        return SKIPPED
    commands = [[*ISOLATED, sys.executable, __file__, game, "isolated", name] for name in names]
    with concurrent.futures.ThreadPoolExecutor(AT_ONCE) as pool:
        failed = [run.args[-1] for run in pool.map(subprocess.run, commands) if run.returncode != 0]
    print(f"{len(names) - len(failed)} passed, {len(failed)} failed", *failed)
    return 1 if failed else 0


def main(game, where, *names):
    if where == "namespaces":
        return play_in_namespaces(game, names or scenarios.ON_A_SWITCH)
    play(game, scenarios.on_one_computer if where == "loopback" else scenarios.ON_A_SWITCH[names[0]])
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
