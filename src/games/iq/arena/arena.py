"""What a bot in the arena may import. A gesture is its own name, as a string."""

GESTURES = ("NONE", "IQ", "ATTACK1", "ATTACK2", "ATTACK3", "DEFEND1", "DEFEND2", "DEFEND3")
NONE, IQ, ATTACK1, ATTACK2, ATTACK3, DEFEND1, DEFEND2, DEFEND3 = GESTURES
