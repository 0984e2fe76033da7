// Sketches on the library, built from its ZIP file, on an Uno.
#include <avr_ioport.h>
#include <string.h>

#include "fixture.h"
#include "probe.h"
#include "tests/support/grammar.h"
#include "tests/support/oracle.h"

enum {
    BUTTON_PIN = 2, // of port D
    PORTB_ADDRESS = 0x25,
    PORTD_ADDRESS = 0x2B,
    DDR_BEFORE_PORT = 1,
};

TEST(the_first_example_prints_its_plan)
{
    session_t *session = session_power_on("uno", BUILD_FOLDER "/sketches/PrintPlan.hex");

    assert_string_equal(session_run_ms(session, 100),
                        "5 L from 1 to 2\r\n3 L from 2 to 3\r\n3 L from 3 to 1\r\n"
                        "2 L from 2 to 3\r\n5 L from 1 to 2\r\n1 L from 2 to 3\r\n"
                        "3 L from 3 to 1\r\n");
    session_close(session);
}

static void set_button(session_t *session, bool is_down, uint64_t ms)
{
    avr_t *avr = session->chip->avr;
    avr_ioport_external_t wire = {
        .name = 'D', .mask = 1 << BUTTON_PIN, .value = is_down ? 0 : 1 << BUTTON_PIN};

    avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &wire); // or the pull-up would win
    avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), BUTTON_PIN), !is_down);
    session_run_ms(session, ms);
}

// A bit for each of Arduino's pins that drives its LED.
static uint32_t lit_pins(const session_t *session)
{
    const uint8_t *data = session->chip->avr->data;

    return (uint32_t)((data[PORTB_ADDRESS] & data[PORTB_ADDRESS - DDR_BEFORE_PORT]) << 8 |
                      (data[PORTD_ADDRESS] & data[PORTD_ADDRESS - DDR_BEFORE_PORT]));
}

TEST(the_toy_acts_out_its_plan_twice_with_a_button_that_bounces)
{
    session_t *session = session_power_on("uno", BUILD_FOLDER "/sketches/DeskToy.hex");
    const problem_t problem = problem_of((triple_t){3, 5, 4});
    const solution_t solution = oracle_search(&problem);
    int64_t levels[PROBLEM_POTS_MAX] = {0};

    set_button(session, false, 50);
    assert_int_equal(lit_pins(session), 0);
    for (uint64_t press = 0; press < 2 * (solution.length + 1); press++) {
        const uint64_t index = press % (solution.length + 1);

        if (index == solution.length) {
            memset(levels, 0, sizeof levels);
        } else {
            problem_apply(&problem, levels, solution.steps[index]);
        }
        for (int edge = 0; edge < 6; edge++) {
            set_button(session, edge % 2 == 0, edge % 3 == 2 ? 100 : 1);
        }
        assert_int_equal(lit_pins(session), ((1 << levels[0]) - 1) << 3 | ((1 << levels[1]) - 1)
                                                                              << 6);
    }
    session_close(session);
}

static const char *play(session_t *session, const char *line)
{
    session_clear(session);
    session_send(session, line);
    session_send(session, "\r\n");
    return session_run_ms(session, 300);
}

// Asks for each hint and obeys it, from the problem's start.
static void win_by_hints(session_t *session, const char *line)
{
    const problem_t problem = grammar_problem(line);
    const solution_t solution = oracle_search(&problem);

    for (uint64_t made = 0; made != solution.length; made++) {
        const step_t step = solution.steps[made];
        const char move[] = {(char)('0' + step.from), ' ', (char)('0' + step.to), '\0'};
        const char *hint = play(session, "h");

        assert_true(starts_with(
            hint, formatted("Try %s. Moves to go: %d\r\n", move, (int)(solution.length - made))));
        assert_int_equal(strstr(play(session, move), "You win!") != NULL,
                         made + 1 == solution.length);
    }
}

TEST(the_game_is_played_to_its_end)
{
    session_t *session = session_power_on("uno", BUILD_FOLDER "/sketches/Game.hex");

    assert_non_null(strstr(session_run_ms(session, 100), "3: 8 5 3 to 4 4 0 pour only\r\n"));
    assert_true(ends_with(play(session, "3"), "\n8/8 0/5 0/3 \r\n"));
    assert_true(starts_with(play(session, "1 0"), "That is no move"));
    assert_true(starts_with(play(session, "1 33"), "That is no move"));
    assert_string_equal(play(session, "1 3"), "5/8 0/5 3/3 \r\n");
    win_by_hints(session, "8 5 3 from 5 0 3 to 4 4 0 pour only");

    assert_true(starts_with(play(session, "3 5 x"), "C has a letter"));
    assert_true(starts_with(play(session, formatted("3 5 4%77s", "0")), "give one line"));
    play(session, "8 5 3 to 4 4 0 no tap");
    play(session, "1 0");
    assert_true(starts_with(play(session, "h"), "It cannot be done"));
    assert_true(starts_with(play(session, "q"), "1: 3 5 4"));

    play(session, "9 7 5 4 2 to 1 1 _ _ _");
    win_by_hints(session, "9 7 5 4 2 to 1 1 _ _ _");
    session_close(session);
}

TEST(a_makers_sketch_solves_seeded_puzzles_beside_serial_ports_and_delay)
{
    static const uint32_t size_max[] = {[2] = 120, [3] = 12, [4] = 5, [5] = 2};
    session_t *session = probe_open();

    session_check(session, "5 8 20 to 4 3 0 no tap");
    session_check(session, "97 89 83 to 50");
    session_check(session, "140 1631 250 to 991");
    session_check(session, "3 x 4");
    assert_string_equal(session_ask(session, "9973 9967 9949 to 5000"), "gave up\r\n");
    random_seed(31);
    for (int round = 0; round < 150; round++) {
        const problem_t problem = random_problem_for_a_line(2 + round % 4, size_max[2 + round % 4]);

        session_check(session, problem_line(&problem));
    }
    session_close(session);
}
