// A maker's sketch on the library, beside Serial, SoftwareSerial and delay. It answers each line in
// the console's form, so that the same judge serves, and tells the simulator which call is running.
#include <Pots.h>
#include <SoftwareSerial.h>

// As in tests/chip/probe.h.
enum {
    NO_CALL,
    CALL_START,
    CALL_STEP,
    CALL_NEXT_MOVE
};

SoftwareSerial other_port(10, 11);
char line[81];
uint8_t memory[1300];
pots_t *pots;
pots_status_t status;
pots_move_t move;
bool has_moved;

// Out of line, so that none of its work or stack is taken before the mark.
__attribute__((noinline, noclone)) void make_call(uint8_t call)
{
    if (call == CALL_START) {
        pots = pots_start(line, memory, sizeof memory);
    } else if (call == CALL_STEP) {
        status = pots_step(pots);
    } else {
        has_moved = pots_next_move(pots, &move);
    }
}

void mark_and_make_call(uint8_t call)
{
    GPIOR0 = call;
    make_call(call);
    GPIOR0 = NO_CALL;
}

void read_line()
{
    uint8_t length = 0;

    for (int key = 0; (key = Serial.read()) != '\r';) {
        if (key >= 0 && length < sizeof line - 1) {
            line[length++] = static_cast<char>(key);
            Serial.print(static_cast<char>(key));
        }
    }
    line[length] = '\0';
    Serial.println();
}

void print_move()
{
    Serial.print(move.from == 0 ? F("FILL(") : move.to == 0 ? F("DROP(") : F("POUR("));
    Serial.print(move.from != 0 ? move.from : move.to);
    if (move.from != 0 && move.to != 0) {
        Serial.print(',');
        Serial.print(move.to);
    }
    Serial.println(')');
}

void setup()
{
    Serial.begin(115200);
    other_port.begin(57600);
    Serial.println();
}

void loop()
{
    Serial.print(F("> "));
    read_line();
    mark_and_make_call(CALL_START);
    other_port.print('.');
    delay(1);
    do {
        mark_and_make_call(CALL_STEP);
    } while (status == POTS_WORKING);
    if (status == POTS_SOLVED) {
        Serial.println(pots_moves_left(pots));
    } else {
        Serial.println(status == POTS_IMPOSSIBLE ? F("impossible")
                       : status == POTS_GAVE_UP  ? F("gave up")
                                                 : F("error: no puzzle"));
    }
    for (mark_and_make_call(CALL_NEXT_MOVE); has_moved; mark_and_make_call(CALL_NEXT_MOVE)) {
        print_move();
    }
}
