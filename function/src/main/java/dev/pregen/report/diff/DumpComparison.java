package dev.pregen.report.diff;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.RenderedTarget;
import dev.pregen.report.Phrases;
import dev.pregen.rule.Marks;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a run's output with a dump. Of the dump's other objects, only those that were generated count. */
final class DumpComparison {
    private static final String KYVERNO = "generate.kyverno.io/";

    private final Result run;
    private final Redaction redaction;
    private final Normalizer meaning;
    private final NavigableMap<ResourceId, Resource> dump = new TreeMap<>();
    private final Set<ResourceId> output = new HashSet<>();
    private final Set<String> sets = new HashSet<>();
    private final List<ObjectDiff> differences = new ArrayList<>();
    private final DumpedFlags flags;
    private final Set<ResourceId> produced = new HashSet<>();
    private final SortedSet<String> flagsUnknown = new TreeSet<>();
    private final List<String> encrypted = new ArrayList<>();
    private final List<Diagnostic> remarks = new ArrayList<>();

    DumpComparison(Result run, List<Resource> objects) {
        this.run = run;
        this.redaction = new Redaction(run);
        this.flags = new DumpedFlags(run, objects);
        this.meaning = new Normalizer(Stream.concat(run.cluster().resources().stream(), objects.stream())
                .toList());
        for (Resource object : objects) {
            Resource twin = dump.put(run.idOf(object), object);
            if (twin != null && !twin.body().equals(object.body())) {
                throw new Problem(
                        InputCode.CONFLICTING_INPUTS,
                        object.at(),
                        object.id() + " is also at " + twin.at() + ", with other content",
                        "compare with one dump at a time");
            }
        }
        sets.add(run.inputs().set());
    }

    Diff diff() {
        run.plan().changes().forEach(change -> change.after().ifPresent(object -> compare(change, object)));
        int same = output.size() - differences.size();
        remarkOnAbsentKinds();
        placeOtherSets();
        dump.forEach((id, object) -> {
            if (!output.contains(id) && !produced.contains(id) && !inheritsMarks(id, object)) {
                generator(object)
                        .ifPresent(rule -> differences.add(new ObjectDiff(
                                ObjectDiff.Kind.EXTRA,
                                id,
                                rule,
                                (Marks.of(object.body()).isPresent() ? "another render" : "Kyverno")
                                        + " generated it, and this render does not",
                                List.of())));
            }
        });
        if (!flagsUnknown.isEmpty()) {
            remarks.add(Diagnostic.of(
                            ReportCode.NOT_COMPARED,
                            Position.NONE,
                            "these rules are not synchronized, and the other side does not tell whether they were: "
                                    + Phrases.some(List.copyOf(flagsUnknown)),
                            "add its policies to the dump, or compare with an output folder")
                    .as(Severity.NOTICE));
        }
        if (!encrypted.isEmpty()) {
            remarks.add(Diagnostic.of(
                    ReportCode.ENCRYPTED_NOT_COMPARED,
                    Position.NONE,
                    "values that SOPS has encrypted were not compared, only their keys: " + Phrases.some(encrypted),
                    ""));
        }
        return new Diff(
                List.of(ObjectDiff.Kind.MISSING, ObjectDiff.Kind.DIFFERENT, ObjectDiff.Kind.EXTRA),
                differences,
                same,
                remarks,
                run.plan());
    }

    private void compare(Change change, Mapping object) {
        ResourceId id = change.id();
        output.add(id);
        SecretWrapper.of(Resource.of(object)).ifPresent(wrapper -> produced.add(wrapper.secret()));
        String rule = Marks.of(object).orElseThrow().rule();
        Resource theirs = dump.get(id);
        if (theirs == null) {
            differences.add(new ObjectDiff(ObjectDiff.Kind.MISSING, id, rule, "only this render has it", List.of()));
            return;
        }
        Marks.of(theirs.body()).ifPresent(marks -> sets.add(marks.set()));
        boolean decrypted = Sops.holdsCiphertext(object) && !Sops.isEncrypted(theirs.body());
        Mapping ours = decrypted ? Sops.assumeDecrypted(object, theirs) : object;
        Normalizer.Sides sides = meaning.of(theirs, Resource.of(ours));
        List<RedactedField> fields = redaction.fields(id, change.target(), sides.theirs(), sides.ours());
        if (decrypted) {
            encrypted.add(id.toString());
            // Whatever its kind, the live object holds in plain text what was worth encrypting.
            fields = fields.stream().map(RedactedField::hidden).toList();
        }
        fields = Stream.concat(compareFlags(change, theirs).stream(), fields.stream())
                .toList();
        if (!fields.isEmpty()) {
            differences.add(new ObjectDiff(ObjectDiff.Kind.DIFFERENT, id, rule, "", fields));
        }
    }

    /** An object that stops following its rule has changed, though its fields are the same today. */
    private Optional<RedactedField> compareFlags(Change change, Resource theirs) {
        RenderedTarget target = change.target();
        if (target == null) {
            return Optional.empty();
        }
        boolean ours = target.rule().flags().synchronize();
        Optional<Boolean> other = flags.synchronize(theirs, generator(theirs));
        if (other.isEmpty() && !ours && generator(theirs).isPresent()) {
            flagsUnknown.add(change.rule());
        }
        return other.filter(flag -> flag != ours)
                .map(flag -> new RedactedField("(synchronize)", String.valueOf(flag), String.valueOf(ours)));
    }

    /** The rule that generated an object: any of Kyverno's, or one of a set that this render stands for. */
    private Optional<String> generator(Resource object) {
        Mapping labels = object.labels();
        Optional<Marks> marks = Marks.of(object.body());
        if (marks.isPresent()) {
            return marks.filter(own -> sets.contains(own.set())).map(Marks::rule);
        } else if (!labels.has(KYVERNO + "policy-name")) {
            return Optional.empty();
        }
        String namespace = labels.text(KYVERNO + "policy-namespace");
        String rule = labels.text(KYVERNO + "rule-name");
        return Optional.of((namespace.isEmpty() ? "" : namespace + ":")
                + labels.text(KYVERNO + "policy-name")
                + (rule.isEmpty() ? "" : "/" + rule));
    }

    /** Controllers copy labels and annotations to what they make: Endpoints, ReplicaSets, an ExternalSecret's Secret. */
    private boolean inheritsMarks(ResourceId id, Resource object) {
        Stream<ResourceId> makers = id.type().equals(new GroupKind("", "Endpoints"))
                ? Stream.of(new ResourceId(new GroupKind("", "Service"), id.namespace(), id.name()))
                : object.body().list("metadata", "ownerReferences").stream()
                        .filter(owner -> owner.isTrue("controller"))
                        .map(owner -> new ResourceId(
                                GroupKind.of(owner.text("apiVersion"), owner.text("kind")),
                                id.namespace(),
                                owner.text("name")));
        return makers.map(dump::get)
                .anyMatch(maker -> maker != null
                        && generator(maker).isPresent()
                        && generator(maker).equals(generator(object)));
    }

    /** A set that shares no object with this render is somebody else's, unless there is nothing else to compare with. */
    private void placeOtherSets() {
        SortedSet<String> dumped = new TreeSet<>();
        dump.values().forEach(object -> Marks.of(object.body()).ifPresent(marks -> dumped.add(marks.set())));
        if (Collections.disjoint(dumped, sets) && output.stream().noneMatch(dump::containsKey)) {
            sets.addAll(dumped);
        }
        dumped.removeAll(sets);
        if (!dumped.isEmpty()) {
            remarks.add(Diagnostic.of(
                    ReportCode.OTHER_SETS,
                    Position.NONE,
                    "the objects of other sets do not count: " + Phrases.some(List.copyOf(dumped)),
                    ""));
        }
    }

    private void remarkOnAbsentKinds() {
        Set<GroupKind> dumped = dump.keySet().stream().map(ResourceId::type).collect(Collectors.toSet());
        List<String> absent = output.stream()
                .map(ResourceId::type)
                .filter(type -> !dumped.contains(type))
                .map(type -> run.cluster().kinds().plural(type) + (type.group().isEmpty() ? "" : "." + type.group()))
                .distinct()
                .sorted()
                .toList();
        for (String kind : absent) {
            remarks.add(Diagnostic.of(
                            ReportCode.NOT_COMPARED,
                            Position.NONE,
                            "there is nothing to compare with for " + kind,
                            "if they were left out of the dump, add: kubectl get -A -o yaml " + kind)
                    .scopedTo(kind));
        }
    }
}
