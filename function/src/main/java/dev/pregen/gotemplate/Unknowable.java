package dev.pregen.gotemplate;

/** A value that only the cluster has. It stands in a {@link Dict}, and is thrown at whatever reads it. */
public final class Unknowable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String what;

    /** Takes a noun phrase, such as "the id of provider x". */
    public Unknowable(String what) {
        super(what, null, false, false);
        this.what = what;
    }

    public String what() {
        return what;
    }

    static Object known(Object value) {
        if (value instanceof Unknowable unknown) {
            throw unknown;
        }
        return value;
    }
}
