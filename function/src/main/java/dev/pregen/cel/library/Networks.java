package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BOOL;
import static dev.pregen.cel.engine.Type.INT;
import static dev.pregen.cel.engine.Type.STRING;

import com.google.common.net.InetAddresses;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import java.math.BigInteger;
import java.net.InetAddress;
import java.util.Optional;

/** Kubernetes' IP and CIDR libraries. Guava reads only literal addresses, so no name is ever looked up. */
final class Networks {
    private static final Type<InetAddress> IP = Type.opaque("net.IP", InetAddress.class);
    private static final Type<Cidr> CIDR = Type.opaque("net.CIDR", Cidr.class);

    private record Cidr(InetAddress address, int length) {
        InetAddress mask(InetAddress other) {
            int hostBits = bits(other) - length;
            BigInteger network =
                    InetAddresses.toBigInteger(other).shiftRight(hostBits).shiftLeft(hostBits);
            return bits(other) == 32
                    ? InetAddresses.fromIPv4BigInteger(network)
                    : InetAddresses.fromIPv6BigInteger(network);
        }

        boolean containsIp(InetAddress other) {
            return bits(other) == bits(address) && mask(other).equals(mask(address));
        }

        boolean containsCidr(Cidr other) {
            return other.length >= length && containsIp(other.address);
        }
    }

    private Networks() {}

    static void addTo(Functions functions) {
        functions.global("ip", IP).of(STRING, Networks::ip);
        functions.global("isIP", BOOL).of(STRING, text -> parseIp(text).isPresent());
        functions
                .global("ip.isCanonical", BOOL)
                .of(STRING, text -> InetAddresses.toAddrString(ip(text)).equals(text));
        functions.global("string", STRING).of(IP, InetAddresses::toAddrString);
        functions.method("family", INT).of(IP, ip -> bits(ip) == 32 ? 4L : 6L);
        functions.method("isUnspecified", BOOL).of(IP, InetAddress::isAnyLocalAddress);
        functions.method("isLoopback", BOOL).of(IP, InetAddress::isLoopbackAddress);
        functions.method("isLinkLocalMulticast", BOOL).of(IP, InetAddress::isMCLinkLocal);
        functions.method("isLinkLocalUnicast", BOOL).of(IP, InetAddress::isLinkLocalAddress);
        functions.method("isGlobalUnicast", BOOL).of(IP, Networks::isGlobalUnicast);

        functions.global("cidr", CIDR).of(STRING, Networks::cidr);
        functions.global("isCIDR", BOOL).of(STRING, text -> parseCidr(text).isPresent());
        functions
                .global("string", STRING)
                .of(CIDR, cidr -> InetAddresses.toAddrString(cidr.address) + "/" + cidr.length);
        functions.method("ip", IP).of(CIDR, Cidr::address);
        functions.method("prefixLength", INT).of(CIDR, cidr -> (long) cidr.length);
        functions.method("masked", CIDR).of(CIDR, cidr -> new Cidr(cidr.mask(cidr.address), cidr.length));
        functions.method("containsIP", BOOL).of(CIDR, IP, Cidr::containsIp);
        functions.method("containsIP", BOOL).of(CIDR, STRING, (cidr, text) -> cidr.containsIp(ip(text)));
        functions.method("containsCIDR", BOOL).of(CIDR, CIDR, Cidr::containsCidr);
        functions.method("containsCIDR", BOOL).of(CIDR, STRING, (cidr, text) -> cidr.containsCidr(cidr(text)));
    }

    private static int bits(InetAddress address) {
        return address.getAddress().length * Byte.SIZE;
    }

    private static boolean isGlobalUnicast(InetAddress ip) {
        return !(ip.isAnyLocalAddress()
                || ip.isLoopbackAddress()
                || ip.isMulticastAddress()
                || ip.isLinkLocalAddress()
                || InetAddresses.toAddrString(ip).equals("255.255.255.255"));
    }

    private static InetAddress ip(String text) {
        return parseIp(text).orElseThrow(() -> Fault.invalid("an IP address", text));
    }

    private static Cidr cidr(String text) {
        return parseCidr(text).orElseThrow(() -> Fault.invalid("a CIDR range", text));
    }

    /** Kubernetes refuses a zone, and an IPv4 address in IPv6 form. */
    private static Optional<InetAddress> parseIp(String text) {
        return text.matches("[0-9a-fA-F:.]+") && InetAddresses.isInetAddress(text)
                ? Optional.of(InetAddresses.forString(text)).filter(ip -> text.contains(":") == (bits(ip) > 32))
                : Optional.empty();
    }

    private static Optional<Cidr> parseCidr(String text) {
        String[] parts = text.split("/", -1);
        if (parts.length != 2 || !parts[1].matches("0|[1-9][0-9]{0,2}")) {
            return Optional.empty();
        }
        return parseIp(parts[0])
                .map(ip -> new Cidr(ip, Integer.parseInt(parts[1])))
                .filter(cidr -> cidr.length <= bits(cidr.address));
    }
}
