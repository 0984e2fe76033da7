"""make flash: real avrdude, through the real bootloaders, into a blank simulated chip."""

from common import BOARDS, BUILD, SAMPLE, Case, make, pots

ECHO_ARGUMENTS = 'echo "$@"'


class Bootloaders(Case):
    def flash_and_ask(self, board):
        device = self.serve("--board", board, "--bootloader", BUILD / board / "bootloader.hex")[1]
        flashed = self.assert_succeeds(make("flash", f"BOARD={board}", f"PORT={device}"))
        self.assertIn("flash verified", flashed.stderr)
        result = pots("--port", device, "--board", board,
                      stdin=b"3 5 4\ncount 99 100 50\ncount 701408733 433494437 1\ninfo\n")
        self.assertIn(f"board {board},", self.assert_succeeds(result).stdout)
        self.assertTrue(result.stdout.startswith(SAMPLE + "196\n866988872\n"), result.stdout)


for name in BOARDS:
    setattr(Bootloaders, f"test_{name}", lambda self, board=name: self.flash_and_ask(board))


class Choices(Case):
    def test_the_only_usb_serial_device_is_taken(self):
        dev = self.folder()
        env = {"POTS_DEV": str(dev), **self.with_stubs(avrdude=ECHO_ARGUMENTS)}
        (dev / "ttyS0").touch()
        self.assert_fails(make("flash", env=env), 2, "no USB serial device", "PORT=")
        (dev / "ttyUSB0").touch()
        self.assert_prints(make("flash", "BOARD=nano-old", env=env),
                           f"-p atmega328p -c arduino -b 57600 -P {dev}/ttyUSB0 -D "
                           "-U flash:w:build/nano-old/pots.hex:i\n")
        (dev / "ttyACM0").touch()
        self.assert_fails(make("flash", env=env), 2, f"{dev}/ttyACM0", f"{dev}/ttyUSB0")

    def test_an_isp_programmer_erases_and_needs_no_port(self):
        result = make("flash", "PROGRAMMER=usbasp", env=self.with_stubs(avrdude=ECHO_ARGUMENTS))
        self.assert_prints(result, "-p atmega328p -c usbasp -U flash:w:build/uno/pots.hex:i\n")
        self.assertIn("bootloader", result.stderr)

    def test_a_failure_hints_at_the_usual_causes(self):
        self.assert_fails(make("flash", f"PORT={self.folder()}/ttyACM0"), 2,
                          "dialout", "monitor", "nano-old")
