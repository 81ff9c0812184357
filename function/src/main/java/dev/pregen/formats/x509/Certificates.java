package dev.pregen.formats.x509;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Shows an X.509 certificate or signing request with the fields of Go's crypto/x509, as Kyverno does. */
public final class Certificates {
    private static final String BEGIN = "-----BEGIN ";
    private static final String PKCS1 = "1.2.840.113549.1.1.";
    private static final String EXTENSION_REQUEST = "1.2.840.113549.1.9.14";

    private Certificates() {}

    /** Decodes the first PEM block, which must hold an RSA key, or throws {@link FormatException}. No signature is checked. */
    public static Node decode(String pem) {
        int begin = pem.indexOf(BEGIN);
        int labelEnd = begin < 0 ? -1 : pem.indexOf("-----", begin + BEGIN.length());
        String label = labelEnd < 0 ? "" : pem.substring(begin + BEGIN.length(), labelEnd);
        int end = labelEnd < 0 ? -1 : pem.indexOf("\n-----END " + label + "-----", labelEnd);
        if (end < 0) {
            throw new FormatException("the text holds no PEM block");
        }
        boolean request = label.equals("CERTIFICATE REQUEST");
        if (!request && !label.equals("CERTIFICATE")) {
            throw new FormatException("the first PEM block is neither a CERTIFICATE nor a CERTIFICATE REQUEST");
        }
        Der signed = Der.of(GoBase64.decode(
                pem.substring(labelEnd + 5, end).replace(" ", "").replace("\t", "")));
        GoStruct out = new GoStruct()
                .declare(Null.NULL, "DNSNames EmailAddresses Extensions ExtraExtensions IPAddresses URIs")
                .set("Raw", GoStruct.bytes(signed.encoded()))
                .set("SignatureAlgorithm", Node.of(signatureAlgorithm(signed.child(1))))
                .set("Signature", GoStruct.bytes(signed.child(2).bits()));
        if (request) {
            request(signed.child(0), out);
        } else {
            certificate(signed.child(0), out);
        }
        return out.build();
    }

    private static void certificate(Der body, GoStruct out) {
        int first = body.child(0).tag() == Der.NESTED ? 1 : 0;
        out.set("RawTBSCertificate", GoStruct.bytes(body.encoded()))
                .set(
                        "Version",
                        Node.of(
                                first == 0
                                        ? 1
                                        : body.child(0).child(0).integer().longValue() + 1))
                .set("SerialNumber", GoStruct.number(body.child(first).integer()))
                .set("NotBefore", body.child(first + 3).child(0).time().toString())
                .set("NotAfter", body.child(first + 3).child(1).time().toString());
        name("Issuer", body.child(first + 2), out);
        name("Subject", body.child(first + 4), out);
        publicKey(body.child(first + 5), out);
        CertificateExtensions extensions = new CertificateExtensions(out);
        extensions.declareFields();
        for (Der wrapper : body.tagged(Der.NESTED + 3)) {
            wrapper.child(0).children().forEach(extensions::readCertified);
        }
    }

    private static void request(Der body, GoStruct out) {
        out.set("RawTBSCertificateRequest", GoStruct.bytes(body.encoded()))
                .set("Version", GoStruct.number(body.child(0).integer()))
                .set("Attributes", Null.NULL);
        name("Subject", body.child(1), out);
        publicKey(body.child(2), out);
        for (Der attribute : body.child(3).children()) {
            if (attribute.child(0).oid().equals(EXTENSION_REQUEST)) {
                List<Node> pairs = new ArrayList<>();
                for (Der extension : attribute.child(1).child(0).children()) {
                    new CertificateExtensions(out).readRequested(extension);
                    // Go takes the second member for the value, though in a critical extension it is the flag.
                    Der value = extension.child(1);
                    pairs.add(pair(
                            extension.child(0),
                            value.tag() == Der.BOOLEAN ? Null.NULL : GoStruct.bytes(value.content())));
                }
                out.append("Attributes", pair(attribute.child(0), Sequence.of(List.of(Sequence.of(pairs)))));
            }
        }
    }

    private static Node pair(Der type, Node value) {
        return new GoStruct()
                .set("Type", GoStruct.oid(type))
                .set("Value", value)
                .build();
    }

    private static void name(String field, Der name, GoStruct out) {
        GoStruct parts = new GoStruct()
                .declare(Node.of(""), "CommonName SerialNumber")
                .declare(
                        Null.NULL,
                        "Country ExtraNames Locality Names Organization OrganizationalUnit PostalCode Province StreetAddress");
        for (Der set : name.children()) {
            for (Der part : set.children()) {
                Node value = Node.of(part.child(1).string());
                parts.append("Names", pair(part.child(0), value));
                switch (part.child(0).oid()) {
                    case "2.5.4.3" -> parts.set("CommonName", value);
                    case "2.5.4.5" -> parts.set("SerialNumber", value);
                    case "2.5.4.6" -> parts.append("Country", value);
                    case "2.5.4.7" -> parts.append("Locality", value);
                    case "2.5.4.8" -> parts.append("Province", value);
                    case "2.5.4.9" -> parts.append("StreetAddress", value);
                    case "2.5.4.10" -> parts.append("Organization", value);
                    case "2.5.4.11" -> parts.append("OrganizationalUnit", value);
                    case "2.5.4.17" -> parts.append("PostalCode", value);
                    default -> {}
                }
            }
        }
        out.set(field, parts.build()).set("Raw" + field, GoStruct.bytes(name.encoded()));
    }

    private static void publicKey(Der info, GoStruct out) {
        if (!info.child(0).child(0).oid().equals(PKCS1 + "1")) {
            throw new FormatException("the key is not an RSA key, and Kyverno decodes no other");
        }
        Der key = Der.of(info.child(1).bits());
        out.set("RawSubjectPublicKeyInfo", GoStruct.bytes(info.encoded()))
                .set("PublicKeyAlgorithm", Node.of(1))
                .set(
                        "PublicKey",
                        new GoStruct()
                                .set("N", key.child(0).integer().toString())
                                .set("E", GoStruct.number(key.child(1).integer()))
                                .build());
    }

    /** The number of Go's SignatureAlgorithm constant. */
    private static int signatureAlgorithm(Der algorithm) {
        return switch (algorithm.child(0).oid()) {
            case PKCS1 + "4" -> 2;
            case PKCS1 + "5", "1.3.14.3.2.29" -> 3;
            case PKCS1 + "11" -> 4;
            case PKCS1 + "12" -> 5;
            case PKCS1 + "13" -> 6;
            case "1.2.840.10040.4.3" -> 7;
            case "2.16.840.1.101.3.4.3.2" -> 8;
            case "1.2.840.10045.4.1" -> 9;
            case "1.2.840.10045.4.3.2" -> 10;
            case "1.2.840.10045.4.3.3" -> 11;
            case "1.2.840.10045.4.3.4" -> 12;
            case PKCS1 + "10" -> pss(algorithm.child(1));
            case "1.3.101.112" -> 16;
            default -> 0;
        };
    }

    /** Go names RSA-PSS only where the salt is as long as the hash. */
    private static int pss(Der parameters) {
        List<Der> hash = parameters.tagged(Der.NESTED);
        List<Der> salt = parameters.tagged(Der.NESTED + 2);
        if (hash.isEmpty() || salt.isEmpty()) {
            return 0;
        }
        return switch (hash.get(0).child(0).child(0).oid() + " "
                + salt.get(0).child(0).integer()) {
            case "2.16.840.1.101.3.4.2.1 32" -> 13;
            case "2.16.840.1.101.3.4.2.2 48" -> 14;
            case "2.16.840.1.101.3.4.2.3 64" -> 15;
            default -> 0;
        };
    }
}
