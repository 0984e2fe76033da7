#include "stream_check.h"

#include <string.h>

#include "fake_hal.h"
#include "firmware/parser/parser.h"
#include "firmware/terminal/editor.h"
#include "firmware/terminal/print.h"
#include "hal/hal.h"
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

static struct {
    const uint8_t *script, *end;
    bool paused;
    uint8_t faults;

    uint8_t keys[SCRIPT_MAX + 4]; // of the line being sent, with zeros after them to look ahead to
    size_t key_count;
    bool damaged;

    size_t sent_count;    // lines sent whole
    size_t matched_count; // of those, how many an accepted line has used up
    stream_counts_t counts;
} run;

static line_t sent[SCRIPT_MAX];

static size_t escape_length(const uint8_t *at)
{
    size_t length = 2;

    if (at[1] == 'O') {
        return length + (at[2] >= 0x20 && at[2] <= 0x7E);
    }
    if (at[1] != '[') {
        return 1;
    }
    length += at[2] == '[';
    while (at[length] >= 0x20 && at[length] <= 0x3F) {
        length++;
    }
    return length + (at[length] >= 0x40 && at[length] <= 0x7E);
}

static size_t utf8_length(const uint8_t *at)
{
    const int promised = *at >= 0xC2 && *at <= 0xF4 ? __builtin_clz(~((uint32_t)*at << 24)) : 1;
    int length = 1;

    while (length < promised && (at[length] & 0xC0) == 0x80) {
        length++;
    }
    return (size_t)length;
}

// What a key of several bytes types, or 0.
static uint8_t typed_by(const uint8_t *at)
{
    static const char keypad[] = "pqrstuvwxylmnkjo";
    static const uint8_t characters[] = "0123456789,-.+*/";
    const char *key = memcmp(at, "\033O", 2) == 0 && at[2] != 0 ? strchr(keypad, at[2]) : NULL;

    if (key != NULL) {
        return characters[key - keypad];
    }
    if (*at == '\t' || memcmp(at, "\xc2\xa0", 2) == 0 || memcmp(at, "\xe3\x80\x80", 3) == 0) {
        return ' ';
    }
    if (memcmp(at, "\xef\xbc", 2) == 0 && at[2] >= 0x81 && at[2] <= 0xBF) {
        return (uint8_t)(at[2] - 0x81 + '!');
    }
    if (memcmp(at, "\xef\xbd", 2) == 0 && at[2] >= 0x80 && at[2] <= 0x9E) {
        return (uint8_t)(at[2] - 0x80 + '`');
    }
    return 0;
}

// What the keys mean if none is lost. False if the line is too long.
static bool edit(const uint8_t *at, const uint8_t *end, line_t *line)
{
    size_t length = 0;
    bool fits = true;

    for (; at < end; at += *at == 0x1B ? escape_length(at) : utf8_length(at)) {
        const uint8_t typed = typed_by(at);

        if (*at == 0x15) {
            length = 0;
            fits = true;
        } else if (*at == '\b' || *at == 0x7F) {
            length -= length != 0;
        } else if ((*at < ' ' && typed == 0) || memcmp(at, "\xef\xbb\xbf", 3) == 0) {
            continue;
        } else if (length == 80) {
            fits = false;
        } else {
            line->text[length++] = (char)(typed != 0 ? typed : *at < 0x80 ? *at : 0x80);
        }
    }
    line->text[length] = '\0';
    return fits;
}

static void deliver(uint8_t byte)
{
    const bool keypad_enter =
        byte == 'M' && run.key_count >= 2 && memcmp(run.keys + run.key_count - 2, "\033O", 2) == 0;

    run.damaged |= run.faults != 0;
    if (!(run.faults & HAL_FRAMING_ERROR) &&
        (byte == '\r' || byte == '\n' || byte == 0x03 || keypad_enter)) {
        memset(run.keys + run.key_count, 0, 4);
        run.sent_count += byte != 0x03 && !run.damaged &&
                          edit(run.keys, run.keys + run.key_count, &sent[run.sent_count]);
        run.key_count = 0;
        run.damaged = false;
    } else {
        run.keys[run.key_count++] = run.faults & HAL_FRAMING_ERROR ? 0 : byte;
    }
    hal_on_receive(byte, run.faults);
    run.faults = 0;
}

static bool play_script(bool resting)
{
    if ((run.paused && !resting) || run.script == run.end) {
        return false;
    }
    run.paused = false;
    while (run.script != run.end) {
        const uint8_t byte = *run.script++;

        if (byte == SCRIPT_PAUSE || byte == SCRIPT_STEP) {
            run.paused = byte == SCRIPT_PAUSE;
            break;
        }
        if (byte == SCRIPT_FRAMING_ERROR || byte == SCRIPT_OVERRUN) {
            run.faults |= byte == SCRIPT_OVERRUN ? HAL_OVERRUN : HAL_FRAMING_ERROR;
        } else {
            deliver(byte);
        }
    }
    return true;
}

static void check_sent_whole(const char *text)
{
    do {
        if (run.matched_count == run.sent_count) {
            fail_with("'%s' was accepted, but not sent whole", text);
        }
    } while (strcmp(sent[run.matched_count++].text, text) != 0);
}

static void check_echo(const char *text, const char *echo)
{
    screen_line_t screen;

    assert_non_null(transcript_read_line(echo, &screen));
    assert_int_equal(strlen(screen.text), strlen(text));
    for (size_t i = 0; text[i] != '\0'; i++) {
        assert_int_equal(screen.text[i], text[i] & 0x80 ? '?' : text[i]);
    }
}

static bool is_same_puzzle(const puzzle_t *read, puzzle_t meant)
{
    return read->pots == meant.pots && read->rules == meant.rules &&
           read->goal_kind == meant.goal_kind && read->amount == meant.amount &&
           memcmp(FIRST_POT(read), FIRST_POT(&meant), meant.pots * sizeof(pot_t)) == 0;
}

static void check_parse(const line_t *line)
{
    static const meaning_t meanings[] = {
        [COMMAND_NONE] = MEANS_NOTHING, [COMMAND_HELP] = MEANS_HELP,
        [COMMAND_INFO] = MEANS_INFO,    [COMMAND_PLAN] = MEANS_PLAN,
        [COMMAND_COUNT] = MEANS_COUNT,  [COMMAND_SHOW] = MEANS_SHOW,
        [COMMAND_CRC] = MEANS_CRC,      [COMMAND_ALL] = MEANS_ALL,
        [COMMAND_TRACE] = MEANS_TRACE,  [COMMAND_QUESTION_MARK] = MEANS_HELP,
    };
    request_t request = {0};
    problem_t problem = {0};
    const meaning_t expected = grammar_read(line->text, &problem);
    const bool accepted = pots_parse_line(line->text, &request) == STATUS_OK;

    if (accepted && request.command == COMMAND_ALL && expected == MEANS_ALL) {
        assert_int_equal(problem.goal[request.position_of_all - 1], EVERY_AMOUNT);
        problem.goal[request.position_of_all - 1] = 0;
    }
    if ((accepted ? meanings[request.command] : MEANS_ERROR) != expected ||
        (expected >= MEANS_PLAN && !is_same_puzzle(&request.puzzle, puzzle_of(&problem)))) {
        fail_with("'%s' was misread", line->text);
    }
    run.counts.with_to += expected >= MEANS_PLAN && !request.is_abc;
}

static void read_lines(void)
{
    for (;;) {
        line_t line;

        print_text("> ");
        fake_hal_take_output();

        const bool ended = editor_read_line(&line);
        const char *echo = fake_hal_take_output();

        run.counts.lost += ended && line.lost_input;
        if (ended && !line.lost_input && !line.too_long) {
            run.counts.accepted++;
            check_sent_whole(line.text);
            check_echo(line.text, echo);
            check_parse(&line);
        }
    }
}

stream_counts_t stream_check(const uint8_t *script, size_t size)
{
    assert_true(size <= SCRIPT_MAX);
    memset(&run, 0, sizeof run);
    run.script = script;
    run.end = script + size;
    fake_hal_reset();
    fake_hal_run(read_lines, play_script);
    return run.counts;
}
