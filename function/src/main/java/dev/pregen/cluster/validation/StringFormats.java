package dev.pregen.cluster.validation;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.krm.Names;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** The formats of strings in a CRD. Where the server's own test is intricate, this one lets more through. */
final class StringFormats {
    private static final String TIME = "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](.[0-9]+)?(z|[+-][0-9]{2}:[0-9]{2})";
    private static final String UUID = "(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}";

    private StringFormats() {}

    static boolean fits(String format, String text) {
        return switch (format.replace("-", "")) {
            case "byte" -> isBase64(text);
            case "date" -> isDate(text);
            case "datetime" -> isDateTime(text);
            case "duration" -> CrdDuration.parse(text).isPresent();
            case "ipv4" -> text.contains(".") && Syntax.IP.fits(text);
            case "ipv6" -> text.contains(":") && Syntax.IP.fits(text);
            case "cidr" -> Syntax.CIDR.fits(text);
            case "mac" -> text.matches("\\p{XDigit}{2,4}([:.-]\\p{XDigit}{2,4}){2,19}");
            case "uuid", "uuid3", "uuid4", "uuid5" -> text.matches(UUID);
            case "uri" -> text.matches("(?s)\\*|/.*|[A-Za-z][A-Za-z0-9+.-]*:.*");
            case "email" -> text.matches("(?s).+@.+");
            case "hostname" -> text.matches("[^\\s/:@_]{1,255}");
            case "hexcolor" -> text.matches("#?(\\p{XDigit}{3}){1,2}");
            case "bsonobjectid" -> text.matches("\\p{XDigit}{24}");
            case "k8sshortname" -> Names.isDnsLabel(text);
            case "k8slongname" -> Names.isDnsSubdomain(text);
            default -> true;
        };
    }

    static String hint(String format) {
        return switch (format.replace("-", "")) {
            case "byte" -> TypeCheck.BASE64;
            case "date" -> "write a date such as 2025-01-31";
            case "datetime" -> "write a time such as 2025-01-31T12:00:00Z";
            case "duration" -> "write a duration such as 90s or 1h30m";
            case "cidr" -> Syntax.CIDR.rule();
            default -> "its CRD requires the format " + format;
        };
    }

    private static boolean isBase64(String text) {
        try {
            GoBase64.decode(text);
            return true;
        } catch (FormatException malformed) {
            return false;
        }
    }

    private static boolean isDate(String text) {
        try {
            LocalDate.parse(text);
            return true;
        } catch (DateTimeParseException malformed) {
            return false;
        }
    }

    private static boolean isDateTime(String text) {
        String[] parts = text.toLowerCase(Locale.ROOT).split("t", -1);
        return parts.length >= 2 && isDate(parts[0]) && parts[1].matches(TIME);
    }
}
