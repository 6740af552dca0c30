"""From raw events to gestures and keys, and on to whatever they are meant for."""
