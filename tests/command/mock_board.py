"""A board that a test plays itself, so that it can go wrong."""

import binascii
import os
import subprocess
import time

from common import PATIENCE, POTS, read_until, send_just_after_opening

BANNER = b"\r\npots 0.0.0: hello\r\n> "
BOOTLOADER_SECONDS = 0.4


class Board:
    """The far end of a port that `pots` has opened."""

    def __init__(self, terminal, start, arguments, old_output=b"", stdin=None):
        self.wire, self.tty = terminal()
        self.process = start(POTS, "--port", os.ttyname(self.tty), *arguments, stdin=stdin,
                             stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.was_punctual = send_just_after_opening(self.tty, self.wire, old_output)
        time.sleep(BOOTLOADER_SECONDS)

    def send(self, output):
        os.write(self.wire, output)

    def receive(self, ending):
        return read_until(self.wire, ending)

    def greet(self, greeting=BANNER):
        """Returns the line that `pots` then sends. On a busy host it may first ask for a prompt."""
        self.send(greeting)
        line = b""
        while not line.endswith(b"\r"):
            line += self.receive((b"\r", b"\x03"))
            if line.endswith(b"\x03"):
                self.send(b"^C\r\n> ")
                line = b""
        return line

    def greet_and_echo(self, greeting=BANNER):
        line = self.greet(greeting)
        self.send(line + b"\n")
        return line

    def reply(self, reply):
        """Sends a reply and the prompt, and confirms it when asked."""
        self.send(reply + b"> ")
        assert self.receive(b"\r") == b"crc\r"
        self.send(b"crc\r\n%d\r\n> " % binascii.crc_hqx(reply, 0))

    def result(self):
        output, errors = self.process.communicate(timeout=PATIENCE)
        return subprocess.CompletedProcess([], self.process.returncode, output.decode(),
                                           errors.decode())
