package dev.pregen.diagnostic;

import java.util.HexFormat;

/** Makes a user's text safe to print: it cannot start a line, move the cursor, or reorder or hide what is around it. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with control, direction and other invisible characters spelt out. */
    public static String of(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (c == '\n') {
                out.append("\\n");
            } else if (isInvisible(c)) {
                for (char unit : Character.toChars(c)) {
                    out.append("\\u").append(HexFormat.of().toHexDigits(unit));
                }
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.toString();
    }

    private static boolean isInvisible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
