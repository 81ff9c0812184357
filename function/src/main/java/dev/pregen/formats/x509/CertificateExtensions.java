package dev.pregen.formats.x509;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Reads the extensions of RFC 5280 into the fields of Go's x509.Certificate. */
final class CertificateExtensions {
    private static final String ALTERNATIVE_NAMES = "2.5.29.17";
    private static final int EMAIL = Der.PLAIN + 1;
    private static final int DNS = Der.PLAIN + 2;
    private static final int URI = Der.PLAIN + 6;
    private static final int IP = Der.PLAIN + 7;

    /** In the order of Go's ExtKeyUsage constants. */
    private static final List<String> USAGES = List.of(
            "2.5.29.37.0",
            "1.3.6.1.5.5.7.3.1",
            "1.3.6.1.5.5.7.3.2",
            "1.3.6.1.5.5.7.3.3",
            "1.3.6.1.5.5.7.3.4",
            "1.3.6.1.5.5.7.3.5",
            "1.3.6.1.5.5.7.3.6",
            "1.3.6.1.5.5.7.3.7",
            "1.3.6.1.5.5.7.3.8",
            "1.3.6.1.5.5.7.3.9",
            "1.3.6.1.4.1.311.10.3.3",
            "2.16.840.1.113730.4.1",
            "1.3.6.1.4.1.311.2.1.22",
            "1.3.6.1.4.1.311.61.1.1");

    private final GoStruct out;

    CertificateExtensions(GoStruct out) {
        this.out = out;
    }

    /** The fields that a certificate has and a signing request lacks. */
    void declareFields() {
        out.declare(Node.of(0), "InhibitAnyPolicy InhibitPolicyMapping KeyUsage MaxPathLen RequireExplicitPolicy")
                .declare(
                        Bool.FALSE,
                        "BasicConstraintsValid InhibitAnyPolicyZero InhibitPolicyMappingZero IsCA MaxPathLenZero "
                                + "PermittedDNSDomainsCritical RequireExplicitPolicyZero")
                .declare(
                        Null.NULL,
                        "AuthorityKeyId CRLDistributionPoints ExcludedDNSDomains ExcludedEmailAddresses "
                                + "ExcludedIPRanges ExcludedURIDomains ExtKeyUsage IssuingCertificateURL OCSPServer "
                                + "PermittedDNSDomains PermittedEmailAddresses PermittedIPRanges PermittedURIDomains Policies "
                                + "PolicyIdentifiers PolicyMappings SubjectKeyId UnhandledCriticalExtensions UnknownExtKeyUsage");
    }

    void readRequested(Der extension) {
        out.append(
                "Extensions",
                new GoStruct()
                        .set("Id", GoStruct.oid(extension.child(0)))
                        .set("Critical", Node.of(hasTrue(extension)))
                        .set("Value", GoStruct.bytes(content(extension)))
                        .build());
        if (extension.child(0).oid().equals(ALTERNATIVE_NAMES)) {
            value(extension).children().forEach(this::alternativeName);
        }
    }

    void readCertified(Der extension) {
        readRequested(extension);
        switch (extension.child(0).oid()) {
            case "2.5.29.14" ->
                out.set("SubjectKeyId", GoStruct.bytes(value(extension).content()));
            case "2.5.29.15" -> keyUsage(value(extension).bits());
            case "2.5.29.19" -> basicConstraints(value(extension));
            case "2.5.29.30" -> nameConstraints(extension);
            case "2.5.29.31" -> value(extension).children().forEach(this::distributionPoint);
            case "2.5.29.32" -> value(extension).children().forEach(this::policy);
            case "2.5.29.33" -> value(extension).children().forEach(this::policyMapping);
            case "2.5.29.35" ->
                value(extension)
                        .tagged(Der.PLAIN)
                        .forEach(id -> out.set("AuthorityKeyId", GoStruct.bytes(id.content())));
            case "2.5.29.36" ->
                value(extension)
                        .children()
                        .forEach(limit -> count(
                                limit.tag() == Der.PLAIN ? "RequireExplicitPolicy" : "InhibitPolicyMapping", limit));
            case "2.5.29.37" -> value(extension).children().forEach(this::extendedUsage);
            case "2.5.29.54" -> count("InhibitAnyPolicy", value(extension));
            case "1.3.6.1.5.5.7.1.1" -> value(extension).children().forEach(this::authorityAccess);
            default -> {
                if (hasTrue(extension) && !extension.child(0).oid().equals(ALTERNATIVE_NAMES)) {
                    out.append("UnhandledCriticalExtensions", GoStruct.oid(extension.child(0)));
                }
            }
        }
    }

    private static boolean hasTrue(Der sequence) {
        return sequence.tagged(Der.BOOLEAN).stream()
                .anyMatch(flag -> flag.integer().signum() != 0);
    }

    private static byte[] content(Der extension) {
        return extension.child(extension.child(1).tag() == Der.BOOLEAN ? 2 : 1).content();
    }

    private static Der value(Der extension) {
        return Der.of(content(extension));
    }

    private void count(String field, Der number) {
        out.set(field, GoStruct.number(number.integer()))
                .set(field + "Zero", Node.of(number.integer().signum() == 0));
    }

    private void keyUsage(byte[] bits) {
        int firstBitsHigh = ByteBuffer.wrap(Arrays.copyOf(bits, Integer.BYTES)).getInt();
        out.set("KeyUsage", Node.of(Integer.reverse(firstBitsHigh) & 0x1FF));
    }

    private void extendedUsage(Der id) {
        int known = USAGES.indexOf(id.oid());
        out.append(known < 0 ? "UnknownExtKeyUsage" : "ExtKeyUsage", known < 0 ? GoStruct.oid(id) : Node.of(known));
    }

    private void basicConstraints(Der constraints) {
        out.set("BasicConstraintsValid", Bool.TRUE)
                .set("IsCA", Node.of(hasTrue(constraints)))
                .set("MaxPathLen", Node.of(-1));
        constraints.tagged(Der.INTEGER).forEach(length -> count("MaxPathLen", length));
    }

    private void alternativeName(Der name) {
        switch (name.tag()) {
            case EMAIL -> out.append("EmailAddresses", Node.of(name.string()));
            case DNS -> out.append("DNSNames", Node.of(name.string()));
            case URI -> out.append("URIs", GoAddresses.url(name.string()));
            case IP -> out.append("IPAddresses", Node.of(GoAddresses.ip(name.content())));
            default -> {}
        }
    }

    private void nameConstraints(Der extension) {
        out.set("PermittedDNSDomainsCritical", Node.of(hasTrue(extension)));
        for (Der subtrees : value(extension).children()) {
            String side = subtrees.tag() == Der.NESTED ? "Permitted" : "Excluded";
            for (Der subtree : subtrees.children()) {
                Der name = subtree.child(0);
                switch (name.tag()) {
                    case EMAIL -> out.append(side + "EmailAddresses", Node.of(name.string()));
                    case DNS -> out.append(side + "DNSDomains", Node.of(name.string()));
                    case URI -> out.append(side + "URIDomains", Node.of(name.string()));
                    case IP -> out.append(side + "IPRanges", GoAddresses.network(name.content()));
                    default -> {}
                }
            }
        }
    }

    private void distributionPoint(Der point) {
        for (Der name : point.tagged(Der.NESTED)) {
            name.child(0).tagged(URI).forEach(uri -> out.append("CRLDistributionPoints", Node.of(uri.string())));
        }
    }

    private void policy(Der policy) {
        out.append("Policies", Node.of(policy.child(0).oid()));
        out.append("PolicyIdentifiers", GoStruct.oid(policy.child(0)));
    }

    private void policyMapping(Der mapping) {
        out.append(
                "PolicyMappings",
                new GoStruct()
                        .set("IssuerDomainPolicy", mapping.child(0).oid())
                        .set("SubjectDomainPolicy", mapping.child(1).oid())
                        .build());
    }

    private void authorityAccess(Der access) {
        for (Der uri : access.tagged(URI)) {
            switch (access.child(0).oid()) {
                case "1.3.6.1.5.5.7.48.1" -> out.append("OCSPServer", Node.of(uri.string()));
                case "1.3.6.1.5.5.7.48.2" -> out.append("IssuingCertificateURL", Node.of(uri.string()));
                default -> {}
            }
        }
    }
}
