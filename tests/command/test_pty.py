"""--pty, with real serial programs."""

import os
import re
import signal
import sys
import termios
import time
from pathlib import Path

import serial
from common import ENDLESS, PATIENCE, ROOT, SAMPLE, Case, make, pots, read_until, run


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


class Pty(Case):
    def test_the_client_in_the_docs(self):
        code = re.search(r"```python\n(.*?)```", (ROOT / "docs/terminals.md").read_text(), re.S)[1]
        self.assertLessEqual(len(code.splitlines()), 10)
        self.assert_prints(run(sys.executable, "-c", code, self.serve()[1]), SAMPLE)

    def test_picocom_through_make_monitor(self):
        keyboard, tty = self.terminal()
        self.assert_fails(make("monitor", env={"POTS_DEV": str(self.folder())}), 2, "PORT=")
        monitor = self.start("make", "monitor", f"PORT={self.serve()[1]}", cwd=ROOT,
                             stdin=tty, stdout=tty)
        self.assertRegex(read_until(keyboard, b"\n> "), rb"(?s)baudrate is +: 115200.*\npots ")
        os.write(keyboard, b"count 3 5 9\x7f4\r")
        self.assertEqual(read_until(keyboard, b"\n> "), b"count 3 5 9\b \b4\r\n6\r\n> ")
        os.write(keyboard, b"\x01\x18")
        self.assertEqual(monitor.wait(PATIENCE), 0)

    def test_each_opening_resets_the_board(self):
        device = self.serve()[1]
        for _ in range(3):
            opened = time.monotonic()
            with serial.Serial(device, 115200, timeout=PATIENCE) as port:
                self.assertRegex(port.read_until(b"\n> "), rb"\r\npots [ -~]*\r\n> $")
                self.assertGreater(time.monotonic() - opened, 0.49)
                port.write(ENDLESS.encode() + b"\r")
                port.read_until(b"FILL")
                time.sleep(0.1)

        # A program that does not flush the port finds nothing left over either.
        time.sleep(1)
        with open(os.open(device, os.O_RDWR | os.O_NOCTTY), "rb") as port:
            self.assertTrue(read_until(port.fileno(), b"\n> ").startswith(b"\r\npots "))
        self.assert_prints(pots("--port", device, "3 5 4"), SAMPLE)

    def test_a_second_holder_does_not_reset_it(self):
        device = self.serve()[1]
        reader = os.open(device, os.O_RDWR | os.O_NOCTTY)
        self.addCleanup(os.close, reader)
        self.assertFalse(termios.tcgetattr(reader)[3] & (termios.ECHO | termios.ICANON))
        read_until(reader, b"\n> ")
        for _ in range(2):
            run("sh", "-c", 'echo count 3 5 4 >"$0"', device)
            self.assertEqual(read_until(reader, b"\n> "), b"count 3 5 4\r\n6\r\n> ")
        self.assert_prints(pots("--port", device, "3 5 4"), SAMPLE)

    def test_two_openings_in_one_instant_count_as_two(self):
        server, device = self.serve()
        server.send_signal(signal.SIGSTOP)
        first, second = (os.open(device, os.O_RDWR | os.O_NOCTTY) for _ in range(2))
        self.addCleanup(os.close, second)
        os.close(first)
        server.send_signal(signal.SIGCONT)
        self.assertIn(b"\npots ", read_until(second, b"\n> "))

    def test_it_idles_cheaply_and_never_outruns_the_wire(self):
        server, device = self.serve()
        with serial.Serial(device, 115200, timeout=PATIENCE) as port:
            port.read_until(b"\n> ")
            before = cpu_seconds(server)
            time.sleep(1)
            self.assertLess(cpu_seconds(server) - before, 0.2)
            start = time.monotonic()
            port.write(ENDLESS.encode() + b"\r")
            self.assertEqual(len(port.read(11520)), 11520)
            self.assertGreater(time.monotonic() - start, 0.85)
