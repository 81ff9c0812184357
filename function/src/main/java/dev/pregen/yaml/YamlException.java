package dev.pregen.yaml;

/** Text that cannot be read as YAML or JSON. The message never quotes a value, which may be a secret. */
public final class YamlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Position at;
    private final String reason;
    private final String hint;

    YamlException(Position at, String reason, String hint) {
        super(reason, null, false, false);
        this.at = at;
        this.reason = reason;
        this.hint = hint;
    }

    public Position at() {
        return at;
    }

    public String reason() {
        return reason;
    }

    public String hint() {
        return hint;
    }
}
