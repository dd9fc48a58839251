"""Each scenario plays one match, checks how it ended, and may return what it measured."""

import os
import re
import signal
import subprocess
import time

from peers import PATIENCE_SECONDS, agreed_messages, wait_until
from switch import Switch, ip

MATCH = ["--seed", "7", "--mode", "deathmatch", "--start-at", "4"]
COUNTDOWN_SECONDS = 3
TICKS_PER_SECOND = 60
ON_A_SWITCH = {}


def on_a_switch(scenario):
    ON_A_SWITCH[scenario.__name__] = scenario
    return scenario


def start_on(party, host, *arguments, seconds=18):
    return party.start(["ip", "netns", "exec", f"h{host}"], *MATCH, "--seconds", str(seconds), "--name", f"Host {host}",
                       *arguments)


def await_battle(peers):
    wait_until(lambda: all(peer.is_playing() for peer in peers), "everybody plays")
    time.sleep(COUNTDOWN_SECONDS)
    return peers


def four_in_battle(party):
    """Host 0 is player one."""
    return await_battle([start_on(party, 0, "--host"), *(start_on(party, host) for host in (1, 2, 3))])


def count(messages, kind):
    return sum(message["type"] == kind for message in messages)


def silences(messages):
    """The longest wait between two UPDATEs of each ship, in ticks, shortest first. A frozen peer would show here."""
    last, longest = {}, {}
    for message in messages:
        ship = message.get("ship")
        if message["type"] == "UPDATE":
            longest[ship] = max(longest.get(ship, 0), message["tick"] - last.get(ship, message["tick"]))
            last[ship] = message["tick"]
        elif message["type"] == "GOODBYE":
            last.pop(ship, None)
    return f"longest silence of each ship {sorted(longest.values())} ticks"


def check_comes_back(peer, peers):
    back = wait_until(lambda: "is back" in peer.errors(), "its ship is handed back")
    messages = agreed_messages(peers)
    assert count(messages, "CUT") == count(messages, "JOIN") == 1
    return f"back in {back:.2f} s"


def check_told_full(peer):
    assert peer.process.wait(PATIENCE_SECONDS) == 1
    assert "full" in peer.errors() and peer.errors().count("\n") == 1


def on_one_computer(party):
    options = ["--loopback", "--port", str(20000 + os.getpid() % 1000 * 8), *MATCH, "--seconds", "12"]
    peers = await_battle([party.start([], *options) for _ in range(4)])
    check_told_full(party.start([], *options))
    messages = agreed_messages(peers)
    assert count(messages, "FIRE") > 0 and count(messages, "CUT") == 0


@on_a_switch
def four_start_together(party):
    switch = Switch(5)
    peers = [start_on(party, host) for host in range(4)]
    started = wait_until(lambda: all(peer.is_playing() for peer in peers), "everybody plays")
    await_battle(peers)
    sent_bytes, sent_datagrams, since = switch.sent_bytes.copy(), switch.sent_datagrams.copy(), time.monotonic()
    time.sleep(10)
    rates = [max((now - then).values()) / (time.monotonic() - since)
             for now, then in ((switch.sent_bytes, sent_bytes), (switch.sent_datagrams, sent_datagrams))]
    check_told_full(start_on(party, 4))
    messages = agreed_messages(peers)
    assert count(messages, "FIRE") > 0 and count(messages, "CUT") == 0
    return f"playing {started:.2f} s after launch; busiest sender {rates[0]:.0f} B/s, {rates[1]:.0f} datagrams/s"


@on_a_switch
def vpn_holds_the_default_route(party):
    Switch(4)
    for host in range(4):
        ip(f"-n h{host} link add vpn up type veth peer name tunnel")
        ip(f"-n h{host} link set tunnel up")
        ip(f"-n h{host} address add 172.31.{host}.2/24 dev vpn")
        ip(f"-n h{host} route add default via 172.31.{host}.1")
    peers = [start_on(party, host, seconds=5) for host in range(4)]
    started = wait_until(lambda: all(peer.is_playing() for peer in peers), "everybody plays")
    agreed_messages(peers)
    return f"playing {started:.2f} s after launch"


@on_a_switch
def the_cables_go_in_late(party):
    Switch(2)
    for host in range(2):
        ip(f"-n h{host} link set eth0 down")
    peers = [start_on(party, host, "--players", "2", seconds=5) for host in range(2)]
    time.sleep(1)
    for host in range(2):
        ip(f"-n h{host} link set eth0 up")
    met = wait_until(lambda: all(peer.is_playing() for peer in peers), "everybody plays")
    agreed_messages(peers)
    return f"playing {met:.2f} s after the cables went in"


@on_a_switch
def broadcast_is_blocked(party):
    Switch(4).carries_broadcasts = False
    hosts_file = party.folder / "hosts"
    hosts_file.write_text(f"{Switch.address(0)} flagship\n")
    subprocess.run(["mount", "--bind", hosts_file, "/etc/hosts"], check=True)  # In this test's own mount namespace.
    ways = (Switch.address(0), f"{Switch.address(0)}:47470", "flagship")
    guests = [start_on(party, host, "--join", way, seconds=5) for host, way in enumerate(ways, 1)]
    agreed_messages([start_on(party, 0, "--host", seconds=5), *guests])


@on_a_switch
def only_player_one_has_the_chart(party):
    Switch(2)
    chart = party.folder / "pond.txt"
    chart.write_text(("~" * 70 + "\n") * 18 + "~" * 33 + ".XX." + "~" * 33 + "\n" + ("~" * 70 + "\n") * 18)
    host = start_on(party, 0, "--host", "--chart", chart, "--players", "2", seconds=5)
    agreed_messages([host, start_on(party, 1, "--players", "2", seconds=5)])


@on_a_switch
def blackout_of_half_a_second(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    switch.passes = lambda sender, receiver: 2 not in (sender, receiver)
    time.sleep(0.5)
    switch.passes = lambda sender, receiver: True
    messages = agreed_messages(peers)
    assert count(messages, "CUT") == 0
    return silences(messages)


@on_a_switch
def player_one_vanishes(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    switch.passes = lambda sender, receiver: 0 not in (sender, receiver)
    peers[0].process.kill()
    messages = agreed_messages(peers[1:])
    [cut] = [message["tick"] for message in messages if message["type"] == "CUT"]
    taken = next(m["tick"] for m in messages if m["type"] == "UPDATE" and m["ship"] == 1 and m["tick"] >= cut)
    return f"a bot has its ship after {(taken - cut) / TICKS_PER_SECOND:.2f} s; {silences(messages)}"


@on_a_switch
def last_packets_reach_one_peer(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    switch.passes = lambda sender, receiver: sender != 3 or receiver == 1
    time.sleep(0.2)
    peers[3].process.kill()
    assert count(agreed_messages(peers[:3]), "CUT") == 1


@on_a_switch
def one_link_is_cut(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    switch.passes = lambda sender, receiver: {sender, receiver} != {0, 2}
    messages = agreed_messages(peers)
    assert count(messages, "CUT") == 0
    return silences(messages)


@on_a_switch
def a_peer_sleeps(party):
    Switch(4)
    peers = four_in_battle(party)
    peers[1].process.send_signal(signal.SIGSTOP)
    wait_until(lambda: "takes over" in peers[0].errors(), "the sleeper is cut")
    time.sleep(2)
    peers[1].process.send_signal(signal.SIGCONT)
    return check_comes_back(peers[1], peers)


@on_a_switch
def a_peer_restarts(party):
    Switch(4)
    peers = four_in_battle(party)
    peers[2].process.kill()
    wait_until(lambda: "takes over" in peers[0].errors(), "the dead peer is cut")
    peers[2] = start_on(party, 2)
    return check_comes_back(peers[2], peers)


@on_a_switch
def a_peer_quits(party):
    Switch(4)
    peers = four_in_battle(party)
    peers[3].process.terminate()
    messages = agreed_messages(peers[:3])
    assert count(messages, "CUT") == 1 and count(messages, "GOODBYE") >= 1


@on_a_switch
def the_lan_splits_and_mends(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    switch.passes = lambda sender, receiver: sender // 2 == receiver // 2
    wait_until(lambda: all("takes over" in peer.errors() for peer in peers), "each side plays on")
    time.sleep(2)
    switch.passes = lambda sender, receiver: True
    mended = wait_until(lambda: peers[0].errors().count("is back") == 2, "there is one game again")
    assert count(agreed_messages(peers), "JOIN") == 2
    assert [peer.branch.exists() for peer in peers] == [False, False, True, True]
    return f"one game again after {mended:.2f} s"


@on_a_switch
def a_peer_is_told_another_story(party):
    switch = Switch(4)
    peers = four_in_battle(party)
    told = []

    def turn_ship_one(sender, receiver, payload):
        heading = re.search(rb"\x15\x01....(.).{1,3}\x15\x01", payload, re.DOTALL)
        # One changed datagram is not enough: its ticks may be ones that the peer already holds.
        if (sender, receiver) == (0, 2) and heading:
            payload[heading.start(1)] ^= 1
            told.append(time.monotonic())
        return payload

    switch.rewrite = turn_ship_one
    wait_until(lambda: "desync" in peers[2].errors(), "the desync is reported")
    reported = time.monotonic() - told[0]
    switch.rewrite = lambda sender, receiver, payload: payload
    back = check_comes_back(peers[2], peers)
    assert [peer.branch.exists() for peer in peers] == [False, False, True, False]
    return f"reported after {reported:.2f} s; {back}"


@on_a_switch
def a_spectator_arrives(party):
    Switch(5)
    peers = four_in_battle(party)
    spectator = start_on(party, 4, "--watch")
    live = wait_until(spectator.is_playing, "it watches")
    assert count(agreed_messages([*peers, spectator]), "CUT") == 0
    return f"watching {live:.2f} s after launch"


@on_a_switch
def a_fifth_is_lost_and_the_rest_late(party):
    switch = Switch(4)
    switch.loss, switch.delay = 0.2, (0.03, 0.07)
    messages = agreed_messages(four_in_battle(party))
    assert count(messages, "CUT") == 0
    return silences(messages)
