package dev.pregen.formats.x509;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoTime;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One ASN.1 value in DER. The JDK has no public reader for signing requests, or for the inside of most extensions. */
final class Der {
    static final int BOOLEAN = 0x01;
    static final int INTEGER = 0x02;

    /** The tag [0] of a plain value, and of one that holds others. Add n for [n]. */
    static final int PLAIN = 0x80;

    static final int NESTED = 0xA0;

    private static final int UTC_TIME = 0x17;
    private static final int T61_STRING = 0x14;
    private static final int BMP_STRING = 0x1E;

    private final byte[] bytes;
    private final int start;
    private final int body;
    private final int end;

    private Der(byte[] bytes, int start, int limit) {
        require(limit - start >= 2);
        int first = bytes[start + 1] & 0xFF;
        int extra = first < 0x80 ? 0 : first - 0x80;
        require(first != 0x80 && extra <= 3 && start + 2 + extra <= limit);
        this.bytes = bytes;
        this.start = start;
        this.body = start + 2 + extra;
        this.end = body + (extra == 0 ? first : new BigInteger(1, bytes, start + 2, extra).intValue());
        require(end <= limit);
    }

    static Der of(byte[] bytes) {
        Der value = new Der(bytes, 0, bytes.length);
        require(value.end == bytes.length);
        return value;
    }

    static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new FormatException("the certificate is malformed");
        }
    }

    int tag() {
        return bytes[start] & 0xFF;
    }

    List<Der> children() {
        require((tag() & 0x20) != 0);
        List<Der> children = new ArrayList<>();
        for (int at = body; at < end; at = children.get(children.size() - 1).end) {
            children.add(new Der(bytes, at, end));
        }
        return children;
    }

    List<Der> tagged(int tag) {
        return children().stream().filter(child -> child.tag() == tag).toList();
    }

    Der child(int index) {
        List<Der> children = children();
        require(index < children.size());
        return children.get(index);
    }

    byte[] encoded() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    byte[] content() {
        return Arrays.copyOfRange(bytes, body, end);
    }

    /** The content of a bit string, whose first byte counts the unused bits. */
    byte[] bits() {
        require(end > body);
        return Arrays.copyOfRange(bytes, body + 1, end);
    }

    BigInteger integer() {
        require(end > body);
        return new BigInteger(content());
    }

    String string() {
        return new String(
                content(),
                tag() == BMP_STRING
                        ? StandardCharsets.UTF_16BE
                        : tag() == T61_STRING ? StandardCharsets.ISO_8859_1 : UTF_8);
    }

    GoTime time() {
        String century = tag() != UTC_TIME ? "" : string().compareTo("50") < 0 ? "20" : "19";
        return GoTime.parse("20060102150405Z0700", century + string());
    }

    /** An object identifier, as its numbers. */
    List<BigInteger> arcs() {
        require(end > body && end - body <= 256 && bytes[end - 1] >= 0);
        List<BigInteger> arcs = new ArrayList<>();
        BigInteger arc = BigInteger.ZERO;
        for (byte part : content()) {
            arc = arc.shiftLeft(7).or(BigInteger.valueOf(part & 0x7F));
            if (part >= 0) {
                if (arcs.isEmpty()) {
                    arcs.add(arc.divide(BigInteger.valueOf(40)).min(BigInteger.TWO));
                    arc = arc.subtract(arcs.get(0).multiply(BigInteger.valueOf(40)));
                }
                arcs.add(arc);
                arc = BigInteger.ZERO;
            }
        }
        return arcs;
    }

    /** An object identifier, with dots. */
    String oid() {
        return arcs().stream().map(BigInteger::toString).collect(Collectors.joining("."));
    }
}
