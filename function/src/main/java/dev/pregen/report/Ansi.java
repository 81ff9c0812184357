package dev.pregen.report;

import dev.pregen.diagnostic.Printable;

/** Colours text, or leaves it plain. Either way, a control character in it cannot reach the terminal. */
public enum Ansi {
    PLAIN,
    COLOUR;

    /** A meaning, and its ANSI code. */
    public enum Tone {
        NORMAL(0),
        STRONG(1),
        FAINT(2),
        BAD(31),
        GOOD(32),
        NOTABLE(33);

        private final int code;

        Tone(int code) {
            this.code = code;
        }
    }

    public String paint(Tone tone, String text) {
        return this == PLAIN || tone == Tone.NORMAL
                ? Printable.of(text)
                : "\u001b[" + tone.code + "m" + Printable.of(text) + "\u001b[0m";
    }

    public String line(Tone tone, String text) {
        return paint(tone, text) + "\n";
    }
}
