#include "image.h"

#include <errno.h>
#include <gelf.h>
#include <sim_hex.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    // The AVR toolchain maps SRAM, EEPROM and the fuses from this address on.
    OTHER_MEMORIES = 0x800000,

    // The bytes of a HEX record.
    HEX_COUNT = 0,
    HEX_ADDRESS = 1,
    HEX_TYPE = 3,
    HEX_DATA = 4,
    HEX_OVERHEAD = 5, // with the checksum
    HEX_RECORD_MAX = HEX_OVERHEAD + UINT8_MAX,
    HEX_LINE_SIZE = 2UL * HEX_RECORD_MAX + sizeof ":\r\n",
};

enum {
    HEX_TYPE_DATA = 0,
    HEX_TYPE_END = 1,
    HEX_TYPE_SEGMENT = 2,
    HEX_TYPE_START_SEGMENT = 3, // an AVR has no use for a start address
    HEX_TYPE_LINEAR = 4,
    HEX_TYPE_START_LINEAR = 5,
};

// The bytes of data that each type has, where that is fixed.
static const uint8_t hex_counts[] = {
    [HEX_TYPE_END] = 0,    [HEX_TYPE_SEGMENT] = 2,      [HEX_TYPE_START_SEGMENT] = 4,
    [HEX_TYPE_LINEAR] = 2, [HEX_TYPE_START_LINEAR] = 4,
};

static const char truncated[] = "the file is truncated";

static const char *store(image_t *image, uint64_t address, const void *bytes, size_t count)
{
    if (count == 0 || address >= OTHER_MEMORIES) {
        return NULL;
    }
    if (address + count > image->flash_size) {
        return "it runs past the end of this board's flash";
    }
    memcpy(image->flash + address, bytes, count);
    if (address < image->start) {
        image->start = (uint32_t)address;
    }
    return NULL;
}

static uint32_t big_endian_16(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static const char *decode_record(const char *line, uint8_t record[HEX_RECORD_MAX])
{
    const size_t digits = strspn(line + 1, "0123456789ABCDEFabcdef");
    uint8_t sum = 0;

    if (line[0] != ':' || strspn(line + 1 + digits, " \t\r\n") != strlen(line + 1 + digits)) {
        return "it has a line that is no Intel HEX record";
    }

    const int size = read_hex_string(line + 1, record, HEX_RECORD_MAX);

    if (size < HEX_OVERHEAD || digits != 2 * (HEX_OVERHEAD + (size_t)record[HEX_COUNT])) {
        return "a HEX record is truncated or damaged";
    }
    for (int i = 0; i < size; i++) {
        sum += record[i];
    }
    if (sum != 0) {
        return "a HEX record has a bad checksum";
    }
    if (record[HEX_TYPE] >= sizeof hex_counts) {
        return "a HEX record is of an unknown type";
    }
    if (record[HEX_TYPE] != HEX_TYPE_DATA && record[HEX_COUNT] != hex_counts[record[HEX_TYPE]]) {
        return "a HEX record has the wrong length for its type";
    }
    return NULL;
}

static const char *load_hex(image_t *image, FILE *file)
{
    char line[HEX_LINE_SIZE];
    uint8_t record[HEX_RECORD_MAX] = {0};
    uint64_t base = 0;
    const char *fault = NULL;

    while (fault == NULL && fgets(line, sizeof line, file) != NULL) {
        if (line[strspn(line, " \t\r\n")] == '\0') {
            continue;
        }
        fault = decode_record(line, record);
        if (fault != NULL || record[HEX_TYPE] == HEX_TYPE_END) {
            return fault;
        }
        if (record[HEX_TYPE] == HEX_TYPE_DATA) {
            fault = store(image, base + big_endian_16(record + HEX_ADDRESS), record + HEX_DATA,
                          record[HEX_COUNT]);
        } else if (record[HEX_TYPE] == HEX_TYPE_SEGMENT) {
            base = (uint64_t)big_endian_16(record + HEX_DATA) << 4;
        } else if (record[HEX_TYPE] == HEX_TYPE_LINEAR) {
            base = (uint64_t)big_endian_16(record + HEX_DATA) << 16;
        }
    }
    return fault != NULL ? fault : truncated;
}

// avr-libc's start-up code leaves the chip's name in a note.
static bool names_another_chip(Elf *elf, const char *chip)
{
    size_t names = 0;
    GElf_Shdr header;

    elf_getshdrstrndx(elf, &names);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section)) != NULL;) {
        const char *name =
            gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;

        if (name != NULL && strcmp(name, ".note.gnu.avr.deviceinfo") == 0) {
            const Elf_Data *note = elf_rawdata(section, NULL);

            return note != NULL && note->d_buf != NULL &&
                   memmem(note->d_buf, note->d_size, chip, strlen(chip) + 1) == NULL;
        }
    }
    return false;
}

static const char *load_elf(image_t *image, Elf *elf)
{
    size_t size = 0;
    const char *bytes = elf_rawfile(elf, &size);
    GElf_Ehdr header;
    const char *fault = NULL;

    if (bytes == NULL || gelf_getehdr(elf, &header) == NULL) {
        return truncated;
    }
    if (header.e_machine != EM_AVR || header.e_type != ET_EXEC) {
        return "it is an ELF file, but not an AVR program";
    }
    if (header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > size) {
        return truncated;
    }
    if (names_another_chip(elf, image->chip)) {
        return "it is built for another chip; choose its board with --board";
    }
    for (int i = 0; i < header.e_phnum && fault == NULL; i++) {
        GElf_Phdr segment;

        if (gelf_getphdr(elf, i, &segment) == NULL || segment.p_offset > size ||
            segment.p_filesz > size - segment.p_offset) {
            return truncated;
        }
        if (segment.p_type == PT_LOAD) {
            fault = store(image, segment.p_paddr, bytes + segment.p_offset, segment.p_filesz);
        }
    }
    return fault;
}

static const char *load_file(image_t *image, FILE *file)
{
    char magic[SELFMAG] = "";

    if (fread(magic, 1, sizeof magic, file) == 0) {
        return "the file is empty";
    }
    if (magic[0] == ':') {
        rewind(file);
        return load_hex(image, file);
    }
    if (memcmp(magic, ELFMAG, SELFMAG) != 0) {
        return "it is neither ELF nor Intel HEX";
    }
    elf_version(EV_CURRENT);

    Elf *elf = elf_begin(fileno(file), ELF_C_READ_MMAP, NULL);
    const char *fault = load_elf(image, elf);

    elf_end(elf);
    return fault;
}

const char *image_load(image_t *image, const char *path)
{
    struct stat status;

    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return "it is not a regular file";
    }

    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        return strerror(errno);
    }
    image->start = UINT32_MAX;

    const char *fault = load_file(image, file);

    (void)fclose(file);
    return fault == NULL && image->start == UINT32_MAX ? "it holds no program" : fault;
}
