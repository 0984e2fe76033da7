# Compares two outputs of `pots --echo`: the simulated board's, and then the real one's.
{ side = FILENAME == ARGV[1] ? "simulated" : "real" }
/^> / { query[side, ++replies[side]] = $0; next }
{ line[side, replies[side], ++lines[side, replies[side]]] = $0 }

# The first line of that reply in which they differ, or 0.
function difference(reply,    n) {
    for (n = 1; n <= lines["simulated", reply] || n <= lines["real", reply]; n++)
        if (shown("simulated", reply, n) != shown("real", reply, n))
            return n
    return 0
}

function shown(side, reply, n) {
    return n <= lines[side, reply] ? line[side, reply, n] "" : "(nothing)"
}

END {
    if (lines["real", 1] == 0)
        exit 1
    print "The board's info:"
    for (n = 1; n <= lines["real", 1]; n++)
        print "    " line["real", 1, n]
    for (reply = 1; reply <= replies["simulated"]; reply++)
        if (!difference(reply))
            agreed++
        else if (!first)
            first = reply
    print agreed + 0, "of", replies["simulated"], "replies agree with the simulated board's."
    if (!first)
        exit 0

    n = difference(first)
    print "The first that does not, at its line " n ":"
    print "    " query["simulated", first]
    print "    expected: " shown("simulated", first, n)
    print "    got:      " shown("real", first, n)

    # The info starts as in "version 1.2.3, board uno, ...".
    split(line["simulated", 1, 1], expected, ", ")
    split(line["real", 1, 1], got, ", ")
    if (got[1] != expected[1])
        print "The cause is another version: the board has " got[1] ". Run make flash first."
    else if (first == 1)
        print "The cause is another board or build: give its BOARD and BAUD, or run make flash."
    exit 1
}
