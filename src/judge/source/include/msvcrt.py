"""Windows's keyboard, on which Enter is always being pressed."""


def getch():
    return b"\r"


def getwch():
    return "\r"


def kbhit():
    return True


getche, getwche = getch, getwch
