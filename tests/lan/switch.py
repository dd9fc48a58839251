"""An Ethernet switch between network namespaces that can lose, delay and change what it carries."""

import collections
import contextlib
import heapq
import itertools
import random
import select
import socket
import subprocess
import threading
import time

ETHERNET_HEADER = 14
UDP_CHECKSUM = slice(40, 42)
UDP_PAYLOAD = 42
EVERY_PROTOCOL = 3


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


class Switch:
    """Makes hosts `h0`, `h1`... on 10.77.0.0/24 with no default route. Use it only inside a private namespace."""

    def __init__(self, hosts):
        self.passes = lambda sender, receiver: True
        self.rewrite = lambda sender, receiver, payload: payload
        self.carries_broadcasts = True
        self.loss = 0
        self.delay = (0, 0)
        self.sent_bytes = collections.Counter()
        self.sent_datagrams = collections.Counter()
        self._random = random.Random(1)
        self._order = itertools.count()
        self._in_flight = []
        self._ports = [self._plug_in(host) for host in range(hosts)]
        threading.Thread(target=self._run, daemon=True).start()

    @staticmethod
    def address(host):
        return f"10.77.0.{host + 1}"

    def _plug_in(self, host):
        ip(f"netns add h{host}")
        ip(f"link add p{host} up type veth peer name eth0 netns h{host} address 02:00:00:00:00:{host:02x}")
        ip(f"-n h{host} address add {self.address(host)}/24 dev eth0")
        ip(f"-n h{host} link set eth0 up")
        ip(f"-n h{host} link set lo up")
        port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, 0)
        port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        port.bind((f"p{host}", EVERY_PROTOCOL))
        return port

    def _run(self):
        while True:
            wait = max(0, self._in_flight[0][0] - time.monotonic()) if self._in_flight else None
            for port in select.select(self._ports, [], [], wait)[0]:
                self._take(self._ports.index(port), bytearray(port.recv(65536)))
            while self._in_flight and self._in_flight[0][0] <= time.monotonic():
                _, _, receiver, frame = heapq.heappop(self._in_flight)
                with contextlib.suppress(OSError):  # A frame for an unplugged host is lost, as on a real switch.
                    self._ports[receiver].send(frame)

    def _take(self, sender, frame):
        is_udp = frame[12:14] == b"\x08\x00" and frame[23] == socket.IPPROTO_UDP
        if is_udp:
            frame[UDP_CHECKSUM] = b"\0\0"  # The sender left it to hardware that is not there. Zero means none.
            self.sent_bytes[sender] += len(frame) - ETHERNET_HEADER
            self.sent_datagrams[sender] += 1
        is_broadcast = frame[0] & 1
        if is_broadcast and is_udp and not self.carries_broadcasts:
            return
        for receiver in range(len(self._ports)) if is_broadcast else [frame[5]]:
            if receiver == sender or not self.passes(sender, receiver):
                continue
            if is_udp and self._random.random() < self.loss:
                continue
            head, payload = frame[:UDP_PAYLOAD], frame[UDP_PAYLOAD:]
            carried = head + self.rewrite(sender, receiver, payload) if is_udp else frame
            due = time.monotonic() + self._random.uniform(*self.delay)
            heapq.heappush(self._in_flight, (due, next(self._order), receiver, carried))
