package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Quantity;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.secrets.VaultPlaceholders;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The validation of one object: what is left unjudged in it, and what has been found. */
final class Review {
    private static final int NEAR = 2;

    private final String kind;
    private final boolean fluxVariables;
    private final VaultPlaceholders placeholders;
    private final boolean clone;
    private final Map<Node, Optional<BigDecimal>> quantities;
    private final List<Finding> findings = new ArrayList<>();
    private int errors;

    /** A diagnostic that has no position yet. */
    record Finding(Field field, Diagnostic diagnostic) {}

    /** @param quantities those that the run has parsed so far */
    Review(
            String kind,
            boolean fluxVariables,
            VaultPlaceholders placeholders,
            boolean clone,
            Map<Node, Optional<BigDecimal>> quantities) {
        this.quantities = quantities;
        this.kind = kind;
        this.fluxVariables = fluxVariables;
        this.placeholders = placeholders;
        this.clone = clone;
    }

    List<Finding> findings() {
        return findings;
    }

    int errors() {
        return errors;
    }

    /** A review whose findings are not reported. */
    Review trial() {
        return new Review(kind, fluxVariables, placeholders, clone, quantities);
    }

    /** The value of a quantity in a list of resources, where the server rounds up to thousandths. */
    Optional<BigDecimal> quantity(Node value) {
        return quantities.computeIfAbsent(
                value,
                written -> Quantity.of(written)
                        .map(parsed ->
                                parsed.value().setScale(3, RoundingMode.UP).stripTrailingZeros()));
    }

    boolean hasVariable(String text) {
        return fluxVariables && text.contains("${");
    }

    /** Whether the server will get another value: a decrypted one, a substituted one, or a clone's NO as a string. */
    boolean isUndecided(Node value) {
        if (value instanceof Text text) {
            return Ciphertext.is(text.value()) || hasVariable(text.value()) || placeholders.isIn(text.value());
        }
        return clone && value instanceof Bool && !Scalars.spelling(value).equalsIgnoreCase(value.toString());
    }

    boolean holdsUndecided(Node value) {
        if (value instanceof Mapping map) {
            return map.keys().stream().anyMatch(key -> hasVariable(key) || holdsUndecided(map.find(key)));
        }
        return isUndecided(value) || value.list().stream().anyMatch(this::holdsUndecided);
    }

    /** The end of a message that quotes a scalar. A Secret's values are secret even if the policy spells them out. */
    String shown(Node value) {
        return !value.isScalar() || kind.equals("Secret") ? "" : ": " + Sensitive.mark(value);
    }

    /** A key, for a path in a message. */
    String shownKey(String key) {
        return hides(key) ? Sensitive.HIDDEN : Sensitive.mark(key);
    }

    String quotedKey(String key) {
        return hides(key) ? Sensitive.HIDDEN : Sensitive.mark(Node.of(key));
    }

    /** An invalid key of a Secret is often a part of a value, as after {@code password=} or an unquoted comma. */
    private boolean hides(String key) {
        return kind.equals("Secret") && !Syntax.DATA_KEY.fits(key);
    }

    void refuse(Field field, String predicate, String hint) {
        add(field, TargetCode.INVALID_TARGET, predicate, hint);
    }

    void wrongType(Field field, String expected, String hint) {
        refuse(
                field,
                "needs " + expected + " in " + field.path() + ", but has "
                        + field.node().typeName(),
                hint);
    }

    /**
     * A near miss is a typo. Any other field may be one that a newer cluster has.
     *
     * @param elsewhere where a field of that name belongs, or ""
     */
    void unknownField(Field parent, String name, Collection<String> known, String elsewhere) {
        if (hasVariable(name)) {
            return;
        }
        String place = parent.path().isEmpty() ? "" : " in " + parent.path();
        Optional<String> meant = nearMiss(name, known);
        if (meant.isPresent()) {
            add(
                    parent.entry(name),
                    TargetCode.MISSPELT_TARGET_FIELD,
                    "has an unknown field " + Sensitive.reveal(Node.of(name).toString()) + place,
                    "did you mean \"" + meant.get() + "\"?");
        } else {
            String hint = known.isEmpty() ? "the schema has no fields here" : Spelling.hint(name, known);
            add(
                    parent.entry(name),
                    TargetCode.UNKNOWN_TARGET_FIELD,
                    "has an unknown field " + quotedKey(name) + place,
                    elsewhere.isEmpty() || Spelling.nearest(name, known).isPresent()
                            ? hint
                            : "did you mean to put it " + elsewhere + "?");
        }
    }

    private static Optional<String> nearMiss(String name, Collection<String> known) {
        String best = null;
        int least = NEAR + 1;
        for (String candidate : known) {
            if (Math.abs(candidate.length() - name.length()) <= NEAR) {
                int edits = Spelling.distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (edits < least) {
                    best = candidate;
                    least = edits;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    void add(Field field, Code code, String predicate, String hint) {
        add(field, Diagnostic.of(code, Position.NONE, "the " + kind + " " + predicate, hint));
    }

    void add(Field field, Diagnostic diagnostic) {
        errors += diagnostic.isError() ? 1 : 0;
        findings.add(new Finding(field, diagnostic));
    }
}
