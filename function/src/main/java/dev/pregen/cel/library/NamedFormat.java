package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.krm.Names;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Kubernetes' format library. {@code validate} gives no value for a string that fits. */
record NamedFormat(String name, String rule, Predicate<String> fits) {
    private static final Type<NamedFormat> FORMAT = Type.opaque("kubernetes.NamedFormat", NamedFormat.class);

    static void addTo(Functions functions) {
        List<NamedFormat> all = all();
        for (NamedFormat format : all) {
            functions.global("format." + format.name, FORMAT).of(() -> format);
        }
        functions
                .global("format.named", Type.optionalOf(FORMAT))
                .of(
                        STRING,
                        name -> all.stream()
                                .filter(format -> format.name.equals(name))
                                .findFirst());
        functions.method("validate", Type.optionalOf(Type.listOf(STRING))).of(FORMAT, STRING, NamedFormat::validate);
    }

    private static List<NamedFormat> all() {
        NamedFormat label = new NamedFormat("dns1123Label", "a lowercase RFC 1123 label", Names::isDnsLabel);
        NamedFormat subdomain =
                new NamedFormat("dns1123Subdomain", "a lowercase RFC 1123 subdomain", Names::isDnsSubdomain);
        NamedFormat lettered = new NamedFormat(
                "dns1035Label",
                "a DNS-1035 label",
                text -> Names.isDnsLabel(text) && Character.isLetter(text.charAt(0)));
        return List.of(
                label,
                subdomain,
                lettered,
                label.asPrefix(),
                subdomain.asPrefix(),
                lettered.asPrefix(),
                new NamedFormat(
                        "qualifiedName",
                        "a qualified name",
                        text -> Names.checkKey(text).isEmpty()),
                new NamedFormat(
                        "labelValue",
                        "a label value",
                        text -> Names.checkLabelValue(text).isEmpty()),
                new NamedFormat("uri", "a URI", text -> Url.parse(text).isPresent()),
                new NamedFormat(
                        "uuid", "a UUID", text -> text.matches("(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")),
                new NamedFormat(
                        "byte", "base64", text -> text.length() % 4 == 0 && text.matches("[A-Za-z0-9+/]+={0,2}")),
                new NamedFormat("date", "a date", NamedFormat::isDate),
                new NamedFormat("datetime", "a date and time", NamedFormat::isDateTime));
    }

    /** The start of a name, as in generateName, may end in a dash. */
    private NamedFormat asPrefix() {
        return new NamedFormat(
                name + "Prefix",
                "the start of " + rule,
                text -> fits.test(
                        text.length() > 1 && text.endsWith("-") ? text.substring(0, text.length() - 2) + "a" : text));
    }

    private Optional<List<String>> validate(String text) {
        return fits.test(text) ? Optional.empty() : Optional.of(List.of("must be " + rule));
    }

    private static boolean isDate(String text) {
        try {
            return LocalDate.parse(text).toString().length() == "2006-01-02".length();
        } catch (DateTimeParseException malformed) {
            return false;
        }
    }

    private static boolean isDateTime(String text) {
        String[] parts = text.split("[Tt]", -1);
        return parts.length == 2
                && isDate(parts[0])
                && parts[1].matches("([01][0-9]|2[0-3])(:[0-5][0-9]){2}(\\.[0-9]+)?([Zz]|[+-][0-9]{2}:[0-9]{2})");
    }
}
