// Sketches on the library, built from its ZIP file, on an Uno.
#include <avr_ioport.h>
#include <stdio.h>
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
    GAME_STACK_MAX = 380, // its variables leave over 420 bytes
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

static void expect(session_t *session, const char *line, const char *words)
{
    if (strstr(play(session, line), words) == NULL) {
        fail_with("'%s' got no '%s' in: %s", line, words, session->output);
    }
}

static session_t *open_game(void)
{
    session_t *session = session_power_on("uno", BUILD_FOLDER "/sketches/Game.hex");

    assert_non_null(strstr(session_run_ms(session, 100), "line ending \"New Line\".\r\n1: With"));
    return session;
}

// Asks for each hint and obeys it, from the problem's start.
static void win_by_hints(session_t *session, const char *line)
{
    const problem_t problem = grammar_problem(line);
    const solution_t solution = oracle_search(&problem);

    for (uint64_t made = 0; made != solution.length; made++) {
        const step_t step = solution.steps[made];
        char move[sizeof "pour 1 into 2"];

        (void)snprintf(move, sizeof move, "%s",
                       step.from == 0 ? formatted("fill %d", step.to)
                       : step.to == 0 ? formatted("empty %d", step.from)
                                      : formatted("pour %d into %d", step.from, step.to));
        expect(session, "h",
               formatted("Try %s. Moves to go: %d\r\n", move, (int)(solution.length - made)));
        assert_int_equal(strstr(play(session, move), "You win!") != NULL,
                         made + 1 == solution.length);
    }
}

TEST(the_game_is_won_in_any_spelling_with_undos_on_the_way)
{
    session_t *session = open_game();

    expect(session, " 1.", "Pot 1: 0 of 3\r\nPot 2: 0 of 5\r\n");
    assert_true(strstr(session->output, "tap") != NULL && strstr(session->output, "drain") != NULL);
    expect(session, "u", "no move to take back");
    expect(session, "01", "Pot 1: 3 of 3\r\nPot 2: 0 of 5\r\n");
    expect(session, "1,2", "Pot 1: 0 of 3\r\nPot 2: 3 of 5\r\n");
    expect(session, "2 0 ", "Pot 1: 0 of 3\r\nPot 2: 0 of 5\r\n");
    expect(session, "U", "Pot 1: 0 of 3\r\nPot 2: 3 of 5\r\n");
    expect(session, "undo", "Pot 1: 3 of 3\r\nPot 2: 0 of 5\r\n");
    expect(session, "R", "Starting again.\r\nPot 1: 0 of 3\r\nPot 2: 0 of 5\r\n");
    expect(session, "u", "no move to take back");
    expect(session, "0 2", "Pot 2: 5 of 5");
    expect(session, "POUR(2,1)", "Pot 1: 3 of 3\r\nPot 2: 2 of 5\r\n");
    expect(session, "2 1", "Pot 1 is already full.");
    expect(session, "1 33", "h gives a hint");
    expect(session, "2 0", "Pot 2: 0 of 5");
    expect(session, "u", "Pot 2: 2 of 5");
    expect(session, " H ", "Try empty 1");
    win_by_hints(session, "3 5 from 3 2 to 4");
    assert_non_null(strstr(session->output, "Your moves: 6. The fewest: 6."));
    session_close(session);
}

TEST(the_game_knows_each_puzzles_rules_and_what_cannot_be_won)
{
    session_t *session = open_game();

    expect(session, "3", "Pot 1: 8 of 8\r\nPot 2: 0 of 5\r\nPot 3: 0 of 3\r\n");
    assert_true(strstr(session->output, "tap") == NULL && strstr(session->output, "drain") == NULL);
    expect(session, "1 0", "no drain");
    play(session, "1 3");
    win_by_hints(session, "8 5 3 from 5 0 3 to 4 4 0 pour only");
    assert_non_null(strstr(session->output, "Your moves: 8. The fewest: 7."));

    expect(session, "3 5 x", "C has a letter");
    expect(session, "6 4 3", "That puzzle cannot be won. Pick another.\r\n1: With");
    expect(session, "8 5 3 to 4 4 0 no tap", "drain");
    assert_true(strstr(session->output, "the tap") == NULL &&
                strstr(session->output, "won") == NULL);
    expect(session, "1 0", "cannot be won from here. Type u, r or q.");
    expect(session, "Q", "1: With pots of 3 and 5");

    play(session, "9 7 5 4 2 to 1 1 _ _ _");
    win_by_hints(session, "9 7 5 4 2 to 1 1 _ _ _");
    assert_in_range(chip_peak_stack(session->chip), 1, GAME_STACK_MAX);
    session_close(session);
}

TEST(the_game_takes_a_letter_or_its_whole_word_and_explains_anything_else)
{
    static const char *const others[] = {"rules",     "help",     "quick", "up",
                                         "r 1",       "undo 1 0", "fill",  "fill 1 2",
                                         "spill 1 0", "1 0 2",    "1",     "?"};
    session_t *session = open_game();

    play(session, "1");
    expect(session, "fill 1", "Pot 1: 3 of 3\r\nPot 2: 0 of 5\r\n");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        expect(session, others[i], "and q quits.\r\nPot 1: 3 of 3\r\nPot 2: 0 of 5\r\n");
    }
    expect(session, "pour from pot 1 into pot 2", "Pot 1: 0 of 3\r\nPot 2: 3 of 5\r\n");
    expect(session, "Empty\t2", "Pot 2: 0 of 5");
    expect(session, "FILL(2)", "Pot 2: 5 of 5");
    expect(session, "hint", "Try pour 2 into 1");
    expect(session, "drop the jug B", "Pot 2: 0 of 5");
    expect(session, "restart", "Starting again.");
    expect(session, "quit", "1: With pots");
    play(session, "1");
    expect(session, "exit", "1: With pots");
    session_close(session);
}

TEST(the_game_says_why_a_move_is_refused)
{
    static const char *const refusals[][2] = {
        {"fill 1", "This puzzle has no tap."},   {"empty 2", "Pot 2 is already empty."},
        {"pour 2 1", "Pot 2 is already empty."}, {"1 3", "Pot 3 is already full."},
        {"empty 4", "There is no such pot."},    {"pour a into d", "There is no such pot."},
        {"fill 0", "There is no such pot."},     {"1 1", "Pot 1 cannot be poured into itself."},
    };
    session_t *session = open_game();

    play(session, "8 5 3 from 8 0 3 to 4 no tap");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_true(starts_with(play(session, refusals[i][0]),
                                formatted("%s\r\nPot 1: 8 of 8\r\n", refusals[i][1])));
    }
    session_close(session);
}

TEST(the_game_shows_the_goal_with_the_rules)
{
    static const char *const goals[][2] = {
        {"1", "4 in any pot."},
        {"3", "4 4 0, pot by pot."},
        {"13, 15, 11", "11 in any pot."},
        {"3 5 TO Total 7 from 1 0", "7 in all pots together."},
        {"9;7;5 no tap to 4;_;*", "4 any any, pot by pot."},
    };
    session_t *session = open_game();

    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        char goal[80];

        (void)snprintf(goal, sizeof goal, "The goal, in litres: %s\r\nType", goals[i][1]);
        expect(session, goals[i][0], goal);
        expect(session, "rules", goal);
        play(session, "q");
    }
    session_close(session);
}

TEST(a_line_with_an_escape_sequence_is_no_move_and_no_choice)
{
    // Delete, F10 and Shift-Left.
    static const char *const lines[] = {"1\033[3~", "\033[3~", "\033[21~", "\033[1;2D"};
    session_t *session = open_game();

    for (int is_playing = 0; is_playing <= 1; is_playing++) {
        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            play(session, lines[i]);
            assert_true(
                is_playing
                    ? ends_with(session->output,
                                "q quits.\r\nPot 1: 8 of 8\r\nPot 2: 0 of 5\r\nPot 3: 0 of 3\r\n")
                    : strstr(session->output, "Pot") == NULL);
        }
        expect(session, "3", "Pot 1: 8 of 8");
    }
    session_close(session);
}

TEST(the_games_menu_says_what_it_takes)
{
    static const char *const lines[] = {"help", "?", "4", "12", "q", "count 3 5 4"};
    session_t *session = open_game();

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        expect(session, lines[i], "Type 1, 2 or 3.");
    }
    expect(session, formatted("3 5 4%77s", "0"), "too long");
    expect(session, "5\t7\t6", "Pot 2: 0 of 7");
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
