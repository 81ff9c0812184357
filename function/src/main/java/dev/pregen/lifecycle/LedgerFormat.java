package dev.pregen.lifecycle;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Shape;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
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
import java.util.stream.Stream;

/** The ledger as a file: sorted, and one entry a line, so that branches rarely conflict. */
public final class LedgerFormat {
    public static final GroupKind TYPE = new GroupKind(PolicySet.GROUP, "Ledger");

    /** The format that this release writes. */
    static final int CURRENT = 3;

    static final String ON_RULE_DELETE = "onRuleDelete";

    private static final String API_VERSION = PolicySet.GROUP + "/v1alpha1";
    private static final String RECOVERY = "restore it from version control, and render again";

    private static final String ORPHAN = "orphanDownstreamOnPolicyDelete";
    private static final List<String> SECTIONS =
            List.of("rules", "triggers", "departed", "sources", "skipped", "unsynchronized", ON_RULE_DELETE);

    /** These are left out when they are empty, as they are without Flux. */
    private static final List<String> ROUTES = List.of("followed", "unpruned");

    private LedgerFormat() {}

    public static boolean isLedger(Node document) {
        return GroupKind.of(document.text("apiVersion"), document.text("kind")).equals(TYPE);
    }

    public static String write(Ledger ledger) {
        StringBuilder out = new StringBuilder();
        // kpt overwrites a comment on metadata, so the marker stands on the first line.
        out.append("apiVersion: " + API_VERSION + " # " + Scalars.ARGOCD_SKIP + "\n")
                .append("kind: Ledger # pregen's memory of earlier renders. Commit it; do not edit or apply it.\n")
                .append("metadata:\n")
                .append("  name: " + quoted(ledger.set()) + "\n")
                .append("  annotations:\n    " + HostKeys.LOCAL_CONFIG + ": \"true\"\n");

        // A retired rule keeps its place. If its line moved to another section, Git would merge it wrongly.
        Map<String, Retention> rules = new TreeMap<>(ledger.retired());
        rules.putAll(ledger.rules());
        section(
                out,
                "rules",
                rules.entrySet(),
                rule -> rule(rule, !ledger.rules().containsKey(rule.getKey())));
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
                new TreeSet<>(ledger.unsynchronized()),
                target -> "{target: " + quoted(target)
                        + Optional.ofNullable(ledger.deletedByHand().get(target))
                                .map(digest -> ", digest: " + Node.of(digest) + "} # deleted by hand")
                                .orElse("}"));
        if (ledger.onRuleDelete().isEmpty()) {
            out.append(ON_RULE_DELETE + ": null\n");
        } else {
            section(
                    out,
                    ON_RULE_DELETE,
                    new TreeMap<>(ledger.onRuleDelete().get()).entrySet(),
                    target -> "{target: " + quoted(target.getKey()) + ", delete: " + target.getValue() + "}");
        }
        if (!ledger.routes().followed().isEmpty()) {
            section(out, "followed", new TreeSet<>(ledger.routes().followed()), LedgerFormat::quoted);
            section(out, "unpruned", new TreeSet<>(ledger.routes().unpruned()), LedgerFormat::quoted);
        }
        // Last, so that a ledger that was cut short cannot pass for a whole one.
        return out.append("format: " + CURRENT + "\n").toString();
    }

    private static String rule(Map.Entry<String, Retention> rule, boolean retired) {
        Retention flags = rule.getValue();
        return "{rule: " + quoted(rule.getKey()) + ", synchronize: " + flags.synchronize()
                + flags.orphanOnDelete()
                        .map(orphan -> ", " + ORPHAN + ": " + orphan)
                        .orElse("") + (retired ? ", retired: true}" : "}");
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

    /** The document in the current format. Throws a {@link Problem} if it has none that this release reads. */
    private static Mapping current(Node document) {
        boolean newer = (isLedger(document) && !document.text("apiVersion").equals(API_VERSION))
                || (document.find("format") instanceof Int later && later.value() > CURRENT);
        if (newer) {
            throw new Problem(
                    OutputCode.NEWER_LEDGER,
                    document.at(),
                    "this ledger was written by a newer pregen",
                    "upgrade pregen; this release reads formats up to " + CURRENT);
        }
        if (!isLedger(document) || !(document.find("format") instanceof Int format) || format.value() < 1) {
            throw damaged(
                    document.at(), "it does not end in a line such as \"format: " + CURRENT + "\", or is no Ledger");
        }
        return LedgerMigration.toCurrent(document.mapping(), format.value());
    }

    /** Throws a {@link Problem} if the document is damaged, or from a newer release. */
    public static Ledger read(Node written) {
        Mapping document = current(written);
        shape().check(document, "", problem -> {
            throw damaged(problem.at(), problem.message());
        });
        for (String section : SECTIONS) {
            if (!document.has(section)) {
                throw damaged(written.at(), "it has no " + section);
            }
        }
        Map<String, Boolean> onRuleDelete = new HashMap<>();
        for (Node target : document.list(ON_RULE_DELETE)) {
            onRuleDelete.merge(
                    field(target, "target").text(), field(target, "delete").equals(Bool.TRUE), Boolean::logicalAnd);
        }
        Map<Pair, String> skipped = new HashMap<>();
        for (Node pair : document.list("skipped")) {
            skipped.put(
                    new Pair(field(pair, "rule").text(), field(pair, "trigger").text()),
                    field(pair, "digest").text());
        }
        Set<String> unsynchronized = new HashSet<>();
        Map<String, String> deletedByHand = new HashMap<>();
        for (Node target : document.list("unsynchronized")) {
            unsynchronized.add(field(target, "target").text());
            if (target.mapping().has("digest")) {
                deletedByHand.put(target.text("target"), field(target, "digest").text());
            }
        }
        return new Ledger(
                field(document.mapping("metadata"), "name").text(),
                rules(document, false),
                rules(document, true),
                keys(document, "triggers"),
                keys(document, "departed"),
                keys(document, "sources"),
                skipped,
                unsynchronized,
                deletedByHand,
                document.isSet(ON_RULE_DELETE) ? Optional.of(onRuleDelete) : Optional.empty(),
                new Ledger.Routes(keys(document, "followed"), keys(document, "unpruned")));
    }

    /** After a merge a rule may be listed twice. If the two lines disagree, its targets are not deleted with it. */
    private static Map<String, Retention> rules(Node document, boolean retired) {
        Map<String, Retention> rules = new HashMap<>();
        for (Node rule : document.list("rules")) {
            if (rule.isTrue("retired") != retired) {
                continue;
            }

            Retention flags = new Retention(
                    field(rule, "synchronize").equals(Bool.TRUE), LifecycleFlags.stated(rule.find(ORPHAN)));
            Retention twin = rules.put(field(rule, "rule").text(), flags);
            if (twin != null && !twin.equals(flags)) {
                rules.put(rule.text("rule"), new Retention(false, Optional.empty()));
            }
        }
        return rules;
    }

    /** One document with the entries of both sides of a merge conflict. The next render drops those that are stale. */
    public static Node union(Node ours, Node theirs) {
        // Both are read, so that damage to either is reported.
        boolean exceptionsKnown = Stream.of(read(ours), read(theirs))
                        .filter(side -> side.onRuleDelete().isPresent())
                        .count()
                == 2;
        Mapping union = current(ours);
        for (String section : Stream.concat(SECTIONS.stream(), ROUTES.stream()).toList()) {
            union = union.with(
                    section,
                    Sequence.of(Stream.concat(ours.list(section).stream(), theirs.list(section).stream())
                            .toList()));
        }
        return exceptionsKnown ? union : union.with(ON_RULE_DELETE, Null.NULL);
    }

    private static Shape shape() {
        return Shape.fields()
                .with(Shape.ANY, "apiVersion", "kind", "metadata", "format")
                .with(
                        Shape.listOf(Shape.fields()
                                .with(Shape.TEXT, "rule")
                                .with(Shape.BOOLEAN, "synchronize", ORPHAN, "retired")),
                        "rules")
                .with(
                        Shape.listOf(Shape.fields().with(Shape.TEXT, "target").with(Shape.BOOLEAN, "delete")),
                        ON_RULE_DELETE)
                .with(Shape.TEXTS, "triggers", "departed", "sources", "followed", "unpruned")
                .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "trigger", "rule", "digest")), "skipped")
                .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "target", "digest")), "unsynchronized");
    }

    private static Node field(Node entry, String name) {
        if (!entry.isSet(name)) {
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
