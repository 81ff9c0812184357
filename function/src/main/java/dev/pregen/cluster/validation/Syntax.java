package dev.pregen.cluster.validation;

import dev.pregen.krm.Names;
import java.util.Locale;

/** The forms that the API server demands of strings. */
enum Syntax {
    DNS_LABEL("use at most 63 lower-case letters, digits and '-', with a letter or digit at each end"),
    DNS_NAME(
            "use at most 253 lower-case letters, digits, '-' and '.', with a letter or digit at each end of each part"),
    HOST("write a DNS name in lower case, with no scheme or port. It may start with \"*.\""),
    LABEL_KEY("write an optional DNS name and '/', then at most 63 letters, digits, '-', '_' and '.'"),
    ANNOTATION_KEY(LABEL_KEY.rule),
    LABEL_VALUE("use at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end"),
    PATH_SEGMENT("it cannot be empty, '.' or '..', or have a '/' or '%'"),
    DATA_KEY("use at most 253 letters, digits, '-', '_' and '.'. It cannot be '.' or start with '..'"),
    PORT_NAME("write a number without quotes, or a name of at most 15 lower-case letters, digits and '-'"),
    VARIABLE_NAME("use printable ASCII characters other than '='"),
    RELATIVE_PATH("write a relative path without '..'"),
    IP("write an IP address, such as 10.1.2.3"),
    CIDR("write an address and a prefix length, such as 10.1.0.0/16 or 10.1.2.3/32");

    private final String rule;

    Syntax(String rule) {
        this.rule = rule;
    }

    String rule() {
        return rule;
    }

    boolean fits(String text) {
        return switch (this) {
            case DNS_LABEL -> Names.isDnsLabel(text);
            case DNS_NAME -> Names.isDnsSubdomain(text);
            case HOST -> text.length() <= 253 && Names.isDnsSubdomain(text.substring(text.startsWith("*.") ? 2 : 0));
            case LABEL_KEY -> Names.checkKey(text).isEmpty();
            case ANNOTATION_KEY -> Names.checkKey(text.toLowerCase(Locale.ROOT)).isEmpty();
            case LABEL_VALUE -> Names.checkLabelValue(text).isEmpty();
            case PATH_SEGMENT -> Names.isPathSegment(text);
            case DATA_KEY -> isDataKey(text);
            case PORT_NAME ->
                text.length() <= 15
                        && Names.isDnsLabel(text)
                        && !text.contains("--")
                        && text.chars().anyMatch(c -> c >= 'a');
            case VARIABLE_NAME -> text.matches("[ -<>-~]+");
            case RELATIVE_PATH -> !text.startsWith("/") && !("/" + text + "/").contains("/../");
            case IP -> Network.address(text).isPresent();
            case CIDR -> Network.parse(text).isPresent();
        };
    }

    private static boolean isDataKey(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || c == '-' || c == '_' || c == '.')) {
                return false;
            }
        }
        return !key.isEmpty() && key.length() <= 253 && !key.equals(".") && !key.startsWith("..");
    }
}
