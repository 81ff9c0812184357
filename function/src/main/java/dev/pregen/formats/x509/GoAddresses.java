package dev.pregen.formats.x509;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import dev.pregen.formats.GoUrl;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.Optional;

/** The addresses in a certificate, as Go's net.IP, net.IPNet and url.URL appear in JSON. */
public final class GoAddresses {

    private GoAddresses() {}

    public static String ip(byte[] bytes) {
        Der.require(bytes.length == 4 || bytes.length == 16);
        try {
            return InetAddresses.toAddrString(InetAddress.getByAddress(bytes));
        } catch (UnknownHostException wrongLength) {
            throw new IllegalStateException(wrongLength);
        }
    }

    /** An address followed by its mask. */
    static Node network(byte[] bytes) {
        int half = bytes.length / 2;
        return new GoStruct()
                .set("IP", ip(Arrays.copyOf(bytes, half)))
                .set("Mask", GoStruct.bytes(Arrays.copyOfRange(bytes, half, bytes.length)))
                .build();
    }

    static Node url(String text) {
        GoUrl url = GoUrl.split(text);
        boolean hostless = !url.scheme().isEmpty() && url.host().isEmpty();
        boolean opaque = hostless && !url.path().startsWith("/");
        GoStruct out = new GoStruct()
                .set("Scheme", url.scheme())
                .set("Opaque", opaque ? url.path() : "")
                .set("User", url.user().isEmpty() ? Null.NULL : Mapping.empty())
                .set("Host", url.host().orElse(""))
                .set("OmitHost", Node.of(hostless && !opaque))
                .set("RawQuery", url.query().orElse(""))
                .set("ForceQuery", Node.of(url.query().equals(Optional.of(""))));
        unescape("Path", opaque ? "" : url.path(), "", out);
        unescape("Fragment", url.fragment(), "?!()*", out);
        return out.build();
    }

    /** Go keeps the raw form only where it would not have escaped the text in that very way. */
    private static void unescape(String field, String raw, String alsoPlain, GoStruct out) {
        Optional<byte[]> bytes = GoUrl.unescape(raw);
        Der.require(bytes.isPresent());
        out.set(field, new String(bytes.orElseThrow(), UTF_8))
                .set("Raw" + field, raw.equals(GoUrl.escape(bytes.orElseThrow(), alsoPlain)) ? "" : raw);
    }
}
