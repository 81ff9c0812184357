package dev.pregen.krm;

import java.util.Optional;

/** The API server's rules for names and labels. Each check gives the rule that was broken, or nothing. */
public final class Names {
    private static final String LOWER = "lower-case letters, digits";
    private static final String ENDS = ", and starts and ends with a letter or digit";

    private Names() {}

    public static Optional<String> checkName(GroupKind type, String name, boolean builtIn) {
        if (type.equals(GroupKind.NAMESPACE)) {
            return checkNamespace(name);
        }
        if (type.kind().equals("Service") && type.group().isEmpty()) {
            return unless(isDnsLabel(name), "a Service's name has at most 63 " + LOWER + " and '-'" + ENDS);
        }
        if (builtIn && isPathSegmentKind(type)) {
            return unless(isPathSegment(name), "the name is not empty, '.' or '..', and has no '/' or '%'");
        }
        int longest = builtIn ? longestName(type) : 253;
        return name.length() <= longest && isDnsSubdomain(name)
                ? Optional.empty()
                : Optional.of(
                        "a " + type.kind() + "'s name has at most " + longest + " " + LOWER + ", '-' and '.'" + ENDS);
    }

    private static boolean isPathSegmentKind(GroupKind type) {
        return type.group().equals("rbac.authorization.k8s.io")
                || switch (type.kind()) {
                    case "PodDisruptionBudget",
                            "CertificateSigningRequest",
                            "ClusterTrustBundle",
                            "IPAddress",
                            "Event",
                            "APIService" -> true;
                    default -> false;
                };
    }

    /** These names end up in label values or host names. */
    private static int longestName(GroupKind type) {
        return switch (type.kind()) {
            case "CronJob" -> 52;
            case "Job", "StatefulSet" -> 63;
            default -> 253;
        };
    }

    public static Optional<String> checkNamespace(String name) {
        return unless(isDnsLabel(name), "a namespace's name has at most 63 " + LOWER + " and '-'" + ENDS);
    }

    /** The key of a label. That of an annotation follows the same rule once it is in lower case. */
    public static Optional<String> checkKey(String key) {
        int slash = key.indexOf('/');
        return unless(
                (slash < 0 || isDnsSubdomain(key.substring(0, slash)))
                        && isWord(key, slash + 1, key.length(), true, 63),
                "a key is an optional DNS name and '/', then at most 63 letters, digits, '-', '_' and '.'" + ENDS);
    }

    public static Optional<String> checkLabelValue(String value) {
        return unless(
                value.isEmpty() || isWord(value, 0, value.length(), true, 63),
                "a label's value has at most 63 letters, digits, '-', '_' and '.'" + ENDS);
    }

    public static boolean isPathSegment(String name) {
        return !name.isEmpty()
                && !name.equals(".")
                && !name.equals("..")
                && name.indexOf('/') < 0
                && name.indexOf('%') < 0;
    }

    public static boolean isDnsLabel(String name) {
        return isWord(name, 0, name.length(), false, 63);
    }

    public static boolean isDnsSubdomain(String name) {
        int from = 0;
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', from)) {
            if (!isWord(name, from, dot, false, 253)) {
                return false;
            }
            from = dot + 1;
        }
        return name.length() <= 253 && isWord(name, from, name.length(), false, 253);
    }

    private static boolean isWord(String text, int from, int to, boolean label, int longest) {
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            boolean alphanumeric = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (label && c >= 'A' && c <= 'Z');
            boolean joiner = c == '-' || (label && (c == '_' || c == '.'));
            if (!alphanumeric && !(joiner && i > from && i < to - 1)) {
                return false;
            }
        }
        return to > from && to - from <= longest;
    }

    private static Optional<String> unless(boolean valid, String rule) {
        return valid ? Optional.empty() : Optional.of(rule);
    }
}
