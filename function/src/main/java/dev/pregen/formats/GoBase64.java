package dev.pregen.formats;

import java.util.Base64;

/** Standard base64 as Go reads it: padding is required, and line breaks are ignored. */
public final class GoBase64 {
    private GoBase64() {}

    public static byte[] decode(String text) {
        String bare = text.replace("\n", "").replace("\r", "");
        if (bare.length() % 4 != 0) {
            throw malformed();
        }
        try {
            return Base64.getDecoder().decode(bare);
        } catch (IllegalArgumentException malformed) {
            throw malformed();
        }
    }

    private static FormatException malformed() {
        return new FormatException("the text is not padded, standard base64");
    }
}
