package dev.pregen.gotemplate;

import dev.pregen.gotemplate.TemplateFunction.Given;

/** Makes names out of any text, as Argo CD and the library gosimple/slug do. */
public final class Slugs {
    private static final int LONGEST_NAME = 253;

    private Slugs() {}

    /** Argo CD's {@code normalize}. */
    public static String normalize(String text) {
        String name = only(text, ".");
        return SprigStrings.trim(name.substring(0, Math.min(name.length(), LONGEST_NAME)), c -> c == '-' || c == '.');
    }

    /** In lower case, with a dash for all but letters, digits and one more character. */
    private static String only(String text, String allowed) {
        return SprigStrings.mapped(text, any -> {
            int c = Character.toLowerCase(any);
            return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || allowed.indexOf(c) >= 0 ? c : '-';
        });
    }

    /** The text comes last. Before it may come the length, and then whether to cut between words. */
    static String ofArgoCd(Given in) {
        int last = in.values().size() - 1;
        if (!(in.get(last) instanceof String text
                        && (last > 0 ? in.get(0) : (Object) 50L) instanceof Long length
                        && (last > 1 ? in.get(1) : (Object) true) instanceof Boolean betweenWords)
                || (length < 0 && !betweenWords)) {
            throw in.fails("takes a length, a bool and a string, of which the first two are optional");
        }
        String name = normalize(text);
        return betweenWords ? slug(name, length) : slug(name.substring(0, (int) Math.min(name.length(), length)), 0);
    }

    static String ofFluxOperator(Given in) {
        if (in.text(0).chars().anyMatch(c -> c >= 0x80)) {
            throw in.unsupported("of text that is not ASCII");
        }
        return slug(
                in.text(0)
                        .replace("&", "and")
                        .replace("@", "at")
                        .replace("\"", "")
                        .replace("'", ""),
                63);
    }

    private static String slug(String text, long length) {
        String slug = SprigStrings.trim(only(text, "_").replaceAll("-+", "-"), c -> c == '-' || c == '_');
        if (length <= 0 || slug.length() <= length) {
            return slug;
        }
        int dash = slug.lastIndexOf('-', (int) length);
        return slug.substring(0, dash < 0 ? (int) length : dash);
    }
}
