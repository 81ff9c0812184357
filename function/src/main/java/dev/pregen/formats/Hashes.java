package dev.pregen.formats;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.Adler32;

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

    /** A checksum, in decimal. */
    public static String adler32(String text) {
        Adler32 sum = new Adler32();
        sum.update(RawText.bytes(text));
        return Long.toString(sum.getValue());
    }

    private static String hex(String algorithm, String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(RawText.bytes(text)));
        } catch (NoSuchAlgorithmException absent) {
            throw new IllegalStateException("this Java runtime has no " + algorithm, absent);
        }
    }
}
