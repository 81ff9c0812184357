package dev.pregen.report;

import java.util.HexFormat;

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
                ? visible(text)
                : "\u001b[" + tone.code + "m" + visible(text) + "\u001b[0m";
    }

    public String line(Tone tone, String text) {
        return paint(tone, text) + "\n";
    }

    /** The text on one line, with whatever would move the cursor or reorder the line spelt out. */
    public static String visible(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069)) {
                out.append(c == '\n' ? "\\n" : "\\u" + HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }
}
