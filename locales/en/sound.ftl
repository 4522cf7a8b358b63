sound = Sound on or off
sound-turn-on = Turn sound on
sound-turn-off = Turn sound off
