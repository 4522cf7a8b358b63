/* What a bot in the arena is written against. */
#ifndef ARENA_H
#define ARENA_H

enum { NONE, IQ, ATTACK1, ATTACK2, ATTACK3, DEFEND1, DEFEND2, DEFEND3 };

int choose(int turn, int mine, int theirs, int their_last);

#endif
