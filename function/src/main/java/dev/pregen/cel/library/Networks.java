package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BOOL;
import static dev.pregen.cel.engine.Type.INT;
import static dev.pregen.cel.engine.Type.STRING;

import com.google.common.net.InetAddresses;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.cluster.validation.Network;
import java.net.InetAddress;
import java.util.Optional;

/** Kubernetes' IP and CIDR libraries. Guava reads only literal addresses, so no name is ever looked up. */
final class Networks {
    private static final Type<InetAddress> IP = Type.opaque("net.IP", InetAddress.class);
    private static final Type<Network> CIDR = Type.opaque("net.CIDR", Network.class);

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
                .of(CIDR, cidr -> InetAddresses.toAddrString(address(cidr)) + "/" + cidr.prefix());
        functions.method("ip", IP).of(CIDR, Networks::address);
        functions.method("prefixLength", INT).of(CIDR, cidr -> (long) cidr.prefix());
        functions.method("masked", CIDR).of(CIDR, Network::masked);
        functions.method("containsIP", BOOL).of(CIDR, IP, (cidr, ip) -> cidr.contains(host(ip)));
        functions.method("containsIP", BOOL).of(CIDR, STRING, (cidr, text) -> cidr.contains(host(ip(text))));
        functions.method("containsCIDR", BOOL).of(CIDR, CIDR, Network::contains);
        functions.method("containsCIDR", BOOL).of(CIDR, STRING, (cidr, text) -> cidr.contains(cidr(text)));
    }

    private static Network host(InetAddress ip) {
        return new Network(InetAddresses.toBigInteger(ip), bits(ip), bits(ip));
    }

    private static InetAddress address(Network cidr) {
        return cidr.bits() == 32
                ? InetAddresses.fromIPv4BigInteger(cidr.value())
                : InetAddresses.fromIPv6BigInteger(cidr.value());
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

    private static Network cidr(String text) {
        return parseCidr(text).orElseThrow(() -> Fault.invalid("a CIDR range", text));
    }

    /** Kubernetes refuses a zone, and an IPv4 address in IPv6 form. */
    private static Optional<InetAddress> parseIp(String text) {
        return text.matches("[0-9a-fA-F:.]+") && InetAddresses.isInetAddress(text)
                ? Optional.of(InetAddresses.forString(text)).filter(ip -> text.contains(":") == (bits(ip) > 32))
                : Optional.empty();
    }

    /** These functions refuse the leading zeros that older fields allow. */
    private static Optional<Network> parseCidr(String text) {
        return text.matches("[^/]*/(0|[1-9][0-9]*)")
                ? parseIp(text.substring(0, text.indexOf('/'))).flatMap(ip -> Network.parse(text))
                : Optional.empty();
    }
}
