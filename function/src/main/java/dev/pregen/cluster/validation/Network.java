package dev.pregen.cluster.validation;

import com.google.common.net.InetAddresses;
import java.math.BigInteger;
import java.util.Optional;

/**
 * An IP network. It is read as Kubernetes' older fields read it, which allow leading zeros and host bits.
 *
 * @param bits 32 or 128
 */
public record Network(BigInteger value, int bits, int prefix) {
    private static final int IPV4 = 32;
    private static final int IPV6 = 128;

    public static Optional<Network> parse(String cidr) {
        int slash = cidr.indexOf('/');
        if (slash < 0) {
            return Optional.empty();
        }
        Optional<Network> host = address(cidr.substring(0, slash));
        int prefix = decimal(cidr.substring(slash + 1));
        return host.isEmpty() || prefix < 0 || prefix > host.get().bits
                ? Optional.empty()
                : Optional.of(new Network(host.get().value, host.get().bits, prefix));
    }

    /** The network of one address. */
    static Optional<Network> address(String text) {
        if (text.indexOf(':') >= 0) {
            return ipv6(text);
        }
        String[] octets = text.split("\\.", -1);
        long value = 0;
        for (String written : octets) {
            int octet = decimal(written);
            if (octet < 0 || octet > 255 || octets.length != 4) {
                return Optional.empty();
            }
            value = value << 8 | octet;
        }
        return Optional.of(new Network(BigInteger.valueOf(value), IPV4, IPV4));
    }

    private static Optional<Network> ipv6(String text) {
        String trimmed = text.replaceAll("(?<![0-9a-fA-F])0+(?=[0-9a-fA-F])", "");
        return trimmed.matches("[0-9a-fA-F:.]+") && InetAddresses.isInetAddress(trimmed)
                ? Optional.of(new Network(InetAddresses.toBigInteger(InetAddresses.forString(trimmed)), IPV6, IPV6))
                : Optional.empty();
    }

    /** The number, or -1. Large ones are all alike. */
    private static int decimal(String digits) {
        int value = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = Math.min(10 * value + digit, 1000);
        }
        return digits.isEmpty() ? -1 : value;
    }

    /** The network without its host bits. */
    public Network masked() {
        return new Network(value.shiftRight(bits - prefix).shiftLeft(bits - prefix), bits, prefix);
    }

    public boolean contains(Network other) {
        return bits == other.bits
                && prefix <= other.prefix
                && value.shiftRight(bits - prefix).equals(other.value.shiftRight(bits - prefix));
    }
}
