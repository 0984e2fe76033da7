"""--firmware with files that are unusable, and with programs that misbehave."""

import shutil

from common import (BUILD, FAULTY, POTS, SAMPLE, assert_fails, assert_prints, assert_succeeds,
                    build_sketch, pots, run)

ELF = BUILD / "uno/pots.elf"
HEX = BUILD / "uno/pots.hex"


def hex_record(kind, data):
    record = bytes([len(data), 0, 0, kind]) + data
    return f":{record.hex()}{-sum(record) & 0xFF:02x}\n".encode()


def intel_hex(code):
    return hex_record(0, code) + hex_record(1, b"")


def test_both_formats_load(file):
    for path in ELF, HEX, file(HEX.read_bytes().replace(b"\r\n", b"\n").lower()):
        assert_prints(pots("--firmware", path, "3 5 4"), SAMPLE)


def test_a_start_address_is_no_fault(file):
    image = hex_record(3, bytes(4)) + hex_record(5, bytes(4)) + HEX.read_bytes()
    assert_prints(pots("--firmware", file(image), "3 5 4"), SAMPLE)


def test_each_cause_is_named(folder, file):
    elf, text = ELF.read_bytes(), HEX.read_bytes()
    for path, cause in [
            (folder() / "none", "No such file"), (folder(), "not a regular file"),
            (file(b""), "empty"), (file(b"3 5 4\n"), "neither"),
            (POTS, "not an AVR program"), (BUILD / "mega/pots.elf", "another chip"),
            (file(elf[:20]), "truncated"), (file(elf[:3000]), "truncated"),
            (file(elf[:-1]), "truncated"), (file(text[:1000]), "truncated"),
            (file(text[:text.rindex(b":")]), "truncated"),
            (file(text.replace(b":10001000", b":10001100")), "checksum"),
            (file(text.replace(b":10001000", b":1000zz00")), "no Intel HEX record"),
            (file(hex_record(6, b"") + text), "unknown type"),
            (file(hex_record(4, b"\0") + text), "wrong length"),
            (file(text.replace(b"\r\n", b"7\r\n", 1)), "damaged"),
            (file(b":00000001FF\n"), "no program"),
            (BUILD / "mega/bootloader.hex", "past the end"),
            (BUILD / "uno/bootloader.hex", "--bootloader")]:
        assert_fails(pots("--firmware", path, "3 5 4"), 2, str(path), cause)
    assert_fails(pots("--pty", "--bootloader", HEX), 2, "not a bootloader")


def test_a_missing_image_gives_the_make_command(folder):
    alone = shutil.copy(POTS, folder() / "pots")
    assert_fails(run(alone, "--board", "nano", "3 5 4"), 2, "make BOARD=nano")
    shutil.copytree(BUILD / "nano", alone.parent / "nano")
    assert_prints(run(alone, "--board", "nano", "3 5 4"), SAMPLE)


def test_each_fault_is_caught():
    for fault, cause in [
            ("baud", "9615 baud"), ("deaf to all this", "overran"), ("flood", "room"),
            ("halt", "interrupts off"), ("invalid", "opcode"), ("mute", "silent"),
            ("no idle mode", "idle mode"), ("overflow", "stack"), ("parity", "8N1"),
            ("restart", "restarted"), ("wild write", "beyond SRAM")]:
        assert_fails(pots("--firmware", FAULTY, fault), 3, cause)


def test_sram_starts_as_garbage():
    assert pots("--firmware", FAULTY, "garbage").stdout == "garbage\n"


def test_the_command_cannot_answer_by_itself():
    assert_prints(pots("--firmware", FAULTY, "3 5 4"), "done\n")


def test_a_program_that_never_prints(file):
    jump_to_itself, no_operation = b"\xff\xcf", b"\0\0"
    for code, cause in (jump_to_itself, "silent"), (no_operation, "crashed"):
        assert_fails(pots("--firmware", file(intel_hex(code)), "3 5 4"), 3, cause)


def test_a_file_that_is_not_pots_gets_advice_that_fits(folder):
    ino = folder() / "Other.ino"
    ino.write_text('void setup() { Serial.begin(115200); Serial.print("Hi"); }\nvoid loop() {}\n')
    assert_succeeds(build_sketch(ino, out := folder(), "uno"))
    result = pots("--firmware", out / "Other.ino.hex", "3 5 4")
    assert_fails(result, 3, "another sketch", "--sketch")
    assert "flash" not in result.stderr


def test_a_wrong_rate():
    assert_fails(pots("--baud", "9600", "3 5 4"), 3, "not 9600", "--baud")
