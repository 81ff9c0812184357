package dev.pregen.formats;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Digests of a string's UTF-8 bytes, in lower-case hex. */
public final class Hashes {
    private Hashes() {}

    public static String md5(String text) {
        return hex("MD5", text);
    }

    public static String sha1(String text) {
        return hex("SHA-1", text);
    }

    public static String sha256(String text) {
        return hex("SHA-256", text);
    }

    private static String hex(String algorithm, String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(RawText.bytes(text)));
        } catch (NoSuchAlgorithmException absent) {
            throw new IllegalStateException("this Java runtime has no " + algorithm, absent);
        }
    }
}
