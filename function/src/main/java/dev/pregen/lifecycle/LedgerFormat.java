package dev.pregen.lifecycle;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** The ledger as a file: sorted, and one entry a line, so that branches rarely conflict. */
public final class LedgerFormat {
    public static final GroupKind TYPE = new GroupKind(PolicySet.GROUP, "Ledger");

    public static final String RECOVERY = "restore the ledger from version control, or take either side of a merge."
            + " As a last resort delete it: the marks still show what is owned, but every trigger then counts as new";

    private static final int FORMAT = 1;
    private static final String ORPHAN = "orphanDownstreamOnPolicyDelete";
    private static final List<String> SECTIONS =
            List.of("rules", "triggers", "departed", "sources", "skipped", "unsynchronized");

    private LedgerFormat() {}

    public static boolean isLedger(Node document) {
        return GroupKind.of(document.text("apiVersion"), document.text("kind")).equals(TYPE);
    }

    public static String write(Ledger ledger) {
        StringBuilder out = new StringBuilder();
        out.append("apiVersion: " + PolicySet.API_VERSION + "\n")
                .append("kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.\n")
                .append("metadata: # " + Scalars.ARGOCD_SKIP + "\n")
                .append("  name: " + quoted(ledger.set()) + "\n")
                .append("  annotations:\n    " + HostKeys.LOCAL_CONFIG + ": \"true\"\n");
        section(
                out,
                "rules",
                new TreeMap<>(ledger.rules()).entrySet(),
                rule -> "{rule: " + quoted(rule.getKey()) + ", synchronize: "
                        + rule.getValue().synchronize()
                        + rule.getValue()
                                .orphanOnDelete()
                                .map(orphan -> ", " + ORPHAN + ": " + orphan)
                                .orElse("") + "}");
        section(out, "triggers", new TreeSet<>(ledger.triggers()), LedgerFormat::quoted);
        section(out, "departed", new TreeSet<>(ledger.departed()), LedgerFormat::quoted);
        section(out, "sources", new TreeSet<>(ledger.sources()), LedgerFormat::quoted);
        section(
                out,
                "skipped",
                new TreeMap<>(ledger.skipped()).entrySet(),
                pair -> "{trigger: " + quoted(pair.getKey().trigger()) + ", rule: "
                        + quoted(pair.getKey().rule()) + ", digest: " + Node.of(pair.getValue()) + "}");
        section(
                out,
                "unsynchronized",
                new TreeMap<>(ledger.unsynchronized()).entrySet(),
                target -> "{target: " + quoted(target.getKey()) + ", digest: " + Node.of(target.getValue()) + "}");
        // Last, so that a ledger that was cut short cannot pass for a whole one.
        return out.append("format: " + FORMAT + "\n").toString();
    }

    private static <T> void section(StringBuilder out, String name, Collection<T> entries, Function<T, String> line) {
        out.append(name).append(entries.isEmpty() ? ": []\n" : ":\n");
        for (T entry : entries) {
            out.append("- ").append(line.apply(entry)).append('\n');
        }
    }

    private static String quoted(String text) {
        return Yaml.write(Node.of(text)).stripTrailing();
    }

    /** Throws a {@link Problem} if the document is damaged, or from a newer release. */
    public static Ledger read(Node document) {
        boolean newer = (isLedger(document) && !document.text("apiVersion").equals(PolicySet.API_VERSION))
                || (document.find("format") instanceof Int format && format.value() > FORMAT);
        if (newer) {
            throw new Problem(
                    OutputCode.NEWER_LEDGER,
                    document.at(),
                    "this ledger was written by a newer pregen",
                    "upgrade pregen; this release reads format " + FORMAT);
        }
        if (!isLedger(document) || !document.find("format").equals(Node.of(FORMAT))) {
            throw damaged(document.at(), "it does not end in \"format: " + FORMAT + "\", or is no Ledger");
        }
        shape().check(document, "", problem -> {
            throw damaged(problem.at(), problem.message());
        });
        for (String section : SECTIONS) {
            if (!document.mapping().has(section)) {
                throw damaged(document.at(), "it has no " + section);
            }
        }
        Map<String, Retention> rules = new HashMap<>();
        for (Node rule : document.list("rules")) {
            Optional<Boolean> orphan =
                    rule.find(ORPHAN) instanceof Bool flag ? Optional.of(flag.value()) : Optional.empty();
            rules.put(
                    field(rule, "rule").text(),
                    new Retention(field(rule, "synchronize").equals(Bool.TRUE), orphan));
        }
        Map<Pair, String> skipped = new HashMap<>();
        for (Node pair : document.list("skipped")) {
            skipped.put(
                    new Pair(field(pair, "rule").text(), field(pair, "trigger").text()),
                    field(pair, "digest").text());
        }
        Map<String, String> unsynchronized = new HashMap<>();
        for (Node target : document.list("unsynchronized")) {
            unsynchronized.put(
                    field(target, "target").text(), field(target, "digest").text());
        }
        return new Ledger(
                field(document.mapping("metadata"), "name").text(),
                rules,
                keys(document, "triggers"),
                keys(document, "departed"),
                keys(document, "sources"),
                skipped,
                unsynchronized);
    }

    private static Shape shape() {
        return Shape.fields()
                .with(Shape.ANY, "apiVersion", "kind", "metadata", "format")
                .with(
                        Shape.listOf(
                                Shape.fields().with(Shape.TEXT, "rule").with(Shape.BOOLEAN, "synchronize", ORPHAN)),
                        "rules")
                .with(Shape.TEXTS, "triggers", "departed", "sources")
                .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "trigger", "rule", "digest")), "skipped")
                .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "target", "digest")), "unsynchronized");
    }

    private static Node field(Node entry, String name) {
        if (entry.find(name) instanceof Null) {
            throw damaged(entry.at(), "an entry has no " + name);
        }
        return entry.find(name);
    }

    private static Set<String> keys(Node document, String section) {
        Set<String> keys = new HashSet<>();
        for (Node entry : document.list(section)) {
            if (entry.text().indexOf('/') < 0) {
                throw damaged(entry.at(), "an entry of " + section + " names no resource");
            }
            keys.add(entry.text());
        }
        return keys;
    }

    public static Problem damaged(Position at, String reason) {
        return new Problem(OutputCode.DAMAGED_LEDGER, at, "the ledger is damaged: " + reason, RECOVERY);
    }
}
