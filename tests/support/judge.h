// Checks the console's replies, which come with CR LF line ends and without the prompt.
#ifndef JUDGE_H
#define JUDGE_H

#include "problem.h"

// Fails unless the reply is the right one to the line.
void judge_reply(const char *line, const char *reply);

// Fails unless the reply is K and that many allowed moves which reach the goal, or is `impossible`
// and the oracle agrees. For a plan among more states than the oracle can map.
void judge_by_replay(const char *line, const char *reply);

void judge_trace(const problem_t *problem, const char *reply);

// Fails unless the reply rules out plans up to some length, there is indeed none, and it names
// memory as the cause. Returns that length.
uint32_t judge_refusal(const char *line, const char *reply);

// Fails unless the reply is one error line that has the given words in it.
void judge_error(const char *words, const char *reply);

#endif
