"""Real `broadside lan` programs, and what they leave behind."""

import json
import os
import subprocess
import time

PATIENCE_SECONDS = 90


def wait_until(condition, what):
    """Gives the seconds that it took."""
    start = time.monotonic()
    while not condition():
        assert time.monotonic() - start < PATIENCE_SECONDS, f"gave up waiting until {what}"
        time.sleep(0.01)
    return time.monotonic() - start


class Peer:
    def __init__(self, game, folder, prefix, arguments):
        folder.mkdir()
        self.game = game
        self.log = folder / "match.bslog"
        self.branch = folder / "match-branch.bslog"
        self._errors = folder / "errors.txt"
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*prefix, game, "lan", "--headless", "--autopilot", "--json", "--record", self.log, *arguments],
                stdout=subprocess.PIPE, stderr=errors, env={**os.environ, "XDG_DATA_HOME": str(folder)})

    def errors(self):
        return self._errors.read_text()

    def logged_bytes(self):
        return self.log.stat().st_size if self.log.exists() else 0

    def is_playing(self):
        assert self.process.poll() is None, f"it stopped early: {self.errors()}"
        return self.logged_bytes() > 0

    def result(self):
        output, _ = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert self.process.returncode == 0, f"status {self.process.returncode}: {self.errors()}"
        return json.loads(output)

    def replay(self, *options):
        return subprocess.run([self.game, "replay", self.log, *options], check=True, capture_output=True).stdout


class Party:
    """Starts peers, and ends any that are left when its block does."""

    def __init__(self, game, folder):
        self._game = game
        self.folder = folder
        self._peers = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for number, peer in enumerate(self._peers):
            if failure:
                print(f"peer {number}: status {peer.process.poll()}, {peer.logged_bytes()} bytes, {peer.errors()!r}")
            peer.process.kill()
            peer.process.wait()

    def start(self, prefix, *arguments):
        self._peers.append(Peer(self._game, self.folder / str(len(self._peers)), prefix, arguments))
        return self._peers[-1]


def agreed_messages(peers):
    """Checks that the peers finish one match with one log, which replays to their hash. Gives its messages."""
    results = [peer.result() for peer in peers]
    assert results[0]["finished"]
    assert all(result == results[0] for result in results), f"results differ: {results}"
    assert len({peer.log.read_bytes() for peer in peers}) == 1, "logs differ"
    assert json.loads(peers[0].replay("--verify", "--json")) == results[0]
    assert results[0]["refused"] == results[0]["clamped"] == 0, f"honest messages were doubted: {results[0]}"
    return [json.loads(line) for line in peers[0].replay("--dump").splitlines()]
