package dev.pregen.report.audit;

import static java.util.Objects.requireNonNull;

import dev.pregen.check.Result;
import dev.pregen.config.Allowance;
import dev.pregen.config.Requirement;
import dev.pregen.config.Strictness;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.pipeline.Run;
import dev.pregen.require.Compliance;
import dev.pregen.require.Standing;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges one cluster: as Git has it, or as a dump shows it. */
public final class ClusterAudit {
    /** Each of these says that the cluster may have Namespaces which the run does not know. */
    private static final Set<Code> UNSEEN = Set.of(
            InputCode.SOURCE_UNSEEN,
            InputCode.PATH_MISSING,
            InputCode.NAMESPACE_UNDECLARED,
            InputCode.DESTINATION_UNSEEN,
            InputCode.NOT_CHECKED_OUT,
            InputCode.FILE_PASSED_OVER);

    private final Run run;
    private final Result result;
    private final boolean live;
    private final boolean outdated;
    private final Standing planned;
    private final Standing standing;
    private final Map<String, Diagnostic> unseen = new LinkedHashMap<>();
    private final List<Compliance> compliance = new ArrayList<>();

    /** @param outdated whether a render would change the output folder */
    public ClusterAudit(Run run, boolean outdated, Optional<List<Resource>> dump) {
        this.run = run;
        this.result = run.result();
        this.live = dump.isPresent();
        this.outdated = outdated;
        this.planned = Standing.planned(result, change -> true);
        // The cluster gets what is committed.
        boolean committed = result.inputs().previous().isPresent();
        this.standing = live
                ? Standing.dumped(result, dump.orElseThrow())
                : Standing.planned(result, change -> !committed || change.action() != Change.Action.CREATE);
        if (live || !run.compliance().isEmpty()) {
            result.inputs().requirements().forEach(requirement -> compliance.add(judge(requirement)));
        }
        if (!live) {
            findUnseen();
        }
    }

    /** A remote chart that goes to a known Namespace is a notice without being allowed, and hides no Namespace. */
    private void findUnseen() {
        Strictness strictness = result.options().strictness();
        for (Diagnostic group : run.diagnostics()) {
            Stream.concat(Stream.of(group), group.others().stream())
                    .filter(one -> UNSEEN.contains(one.code())
                            && (one.severity() != Severity.NOTICE || strictness.accepts(one)))
                    .forEach(one -> unseen.putIfAbsent(Allowance.narrowest(one).subject(), one));
        }
    }

    private Compliance judge(Requirement requirement) {
        Optional<Compliance> inGit = run.compliance().stream()
                .filter(each -> each.requirement().name().equals(requirement.name()))
                .findFirst();
        Map<List<Object>, String> reasons = new HashMap<>();
        inGit.stream().flatMap(each -> each.shortfalls().stream()).forEach(shortfall -> {
            Requirement.Need need = shortfall.need();
            if (need != null) {
                reasons.put(List.of(shortfall.namespace(), need), shortfall.reason());
            }
        });
        Set<String> metInGit = Set.copyOf(inGit.map(Compliance::met).orElse(List.of()));
        Set<String> selectedInGit = new TreeSet<>(metInGit);
        inGit.ifPresent(each -> each.shortfalls().forEach(shortfall -> selectedInGit.add(shortfall.namespace())));
        Map<Requirement.Need, Boolean> dumped = new HashMap<>();
        Compliance judged = standing.judge(requirement).because((namespace, need) -> {
            if (!live) {
                return reasons.getOrDefault(List.of(namespace, need), "it is not in the output yet; run pregen render");
            } else if (!dumped.computeIfAbsent(need, standing::hasKindOf)) {
                return "the dump has no " + need.kind() + " at all; see that kubectl get names that kind";
            } else if (inGit.isEmpty()) {
                return "the dump lacks it";
            } else if (!planned.namespaces().contains(namespace)) {
                return "the Namespace is not in Git";
            }
            return reasons.getOrDefault(
                    List.of(namespace, need),
                    selectedInGit.contains(namespace)
                            ? "Git has it, and the cluster does not"
                            : "the Namespace has other labels in Git");
        });
        List<Compliance.Shortfall> all = new ArrayList<>(judged.shortfalls());
        Set<String> selected = new HashSet<>(judged.met());
        judged.shortfalls().forEach(shortfall -> selected.add(shortfall.namespace()));
        selectedInGit.stream()
                .filter(namespace -> !selected.contains(namespace))
                .forEach(namespace -> all.add(new Compliance.Shortfall(
                        namespace,
                        null,
                        standing.namespaces().contains(namespace)
                                ? "Git selects the Namespace, and the cluster has other labels"
                                : live
                                        ? "the Namespace is in Git, and not in the dump"
                                        : "the Namespace is not in the output yet")));
        return new Compliance(requirement, judged.met(), all);
    }

    public List<Compliance> compliance() {
        return compliance;
    }

    /** Whether something other than a requirement stops the render. */
    public boolean isStopped() {
        return Diagnostic.anyError(messages());
    }

    /** The warnings and errors of the run that the table does not show. */
    public List<Diagnostic> messages() {
        return run.diagnostics().stream()
                .filter(each -> each.severity() != Severity.NOTICE && each.code() != OutputCode.REQUIREMENT_UNMET)
                .toList();
    }

    /** A warning for each part of the cluster in which the requirements were not judged. */
    public List<Diagnostic> warnings() {
        return compliance.isEmpty() || isStopped()
                ? List.of()
                : unseen.keySet().stream()
                        .map(part -> Diagnostic.of(
                                        ReportCode.NOT_JUDGED,
                                        Position.NONE,
                                        "the requirements are not judged for what " + part + " adds to the cluster",
                                        "audit a dump of the cluster with --against")
                                .scopedTo(part))
                        .toList();
    }

    /** Takes the {@link #compliance} of all clusters that are audited. */
    public List<Verdict> verdicts(List<Compliance> fleet) {
        List<Verdict> verdicts = new ArrayList<>();
        if (result.inputs().requirements().isEmpty()) {
            verdicts.addAll(reach());
        } else if (compliance.isEmpty()) {
            result.inputs().requirements().forEach(requirement -> verdicts.add(unjudged(requirement.name())));
        }
        compliance.forEach(own -> verdicts.add(verdict(own, fleet)));
        verdicts.add(render());
        return verdicts;
    }

    private static Verdict unjudged(String check) {
        return new Verdict(check, Verdict.Status.NOT_JUDGED, "?", List.of(), List.of());
    }

    private Verdict verdict(Compliance own, List<Compliance> fleet) {
        String name = own.requirement().name();
        List<Verdict.Finding> findings = new ArrayList<>();
        own.byCause().forEach((cause, names) -> findings.add(new Verdict.Finding(Verdict.Status.GAP, cause, names)));
        if (own.isIdleAmong(fleet)) {
            findings.add(new Verdict.Finding(Verdict.Status.GAP, "it selects no Namespace", List.of()));
        }
        long all = own.met().size()
                + own.shortfalls().stream()
                        .map(Compliance.Shortfall::namespace)
                        .distinct()
                        .count();
        String count = own.met().size() + "/" + all;
        if (!findings.isEmpty()) {
            return Verdict.of(name, count, own.met(), findings);
        } else if (!live && isStopped()) {
            return unjudged(name);
        } else if (!unseen.isEmpty()) {
            return new Verdict(name, Verdict.Status.NOT_JUDGED, count + " ?", own.met(), List.of());
        }
        return all == 0
                ? new Verdict(name, Verdict.Status.NOTE, "none selected", List.of(), List.of())
                : Verdict.of(name, count, own.met(), findings);
    }

    /** The Namespaces that have an object of each rule. */
    private List<Verdict> reach() {
        Map<String, SortedSet<String>> reached = new LinkedHashMap<>();
        result.rules().forEach(rule -> reached.put(rule.id(), new TreeSet<>()));
        for (Change change : run.plan().changes()) {
            SortedSet<String> own = reached.get(change.rule());
            ResourceId id = change.id();
            if (own != null && change.target() != null && (live ? standing.has(id) : change.remains())) {
                own.add(
                        id.namespace().isEmpty()
                                ? Standing.namespaceOf(
                                        requireNonNull(change.target()).trigger())
                                : id.namespace());
                own.remove("");
            }
        }
        List<Verdict> verdicts = new ArrayList<>();
        reached.forEach((rule, names) -> {
            List<String> others = standing.namespaces().stream()
                    .filter(name -> !names.contains(name))
                    .toList();
            Verdict.Finding shorter = !others.isEmpty() && others.size() < names.size()
                    ? new Verdict.Finding(Verdict.Status.NOTE, "it reaches all but", others)
                    : new Verdict.Finding(
                            Verdict.Status.NOTE,
                            names.isEmpty() ? "it reaches none" : "it reaches",
                            List.copyOf(names));
            verdicts.add(
                    isStopped()
                            ? unjudged(rule)
                            : new Verdict(
                                    rule,
                                    Verdict.Status.NOTE,
                                    names.size() + "/" + (names.size() + others.size()),
                                    List.copyOf(names),
                                    List.of(shorter)));
        });
        return verdicts;
    }

    /** Whether the rules' output gets to the cluster, and what pregen does not see of that cluster. */
    private Verdict render() {
        List<Verdict.Finding> findings = new ArrayList<>();
        for (Diagnostic message : run.diagnostics()) {
            if (message.code() == InputCode.OUTPUT_NOT_APPLIED) {
                findings.add(new Verdict.Finding(Verdict.Status.GAP, Sensitive.hide(message.message()), List.of()));
            }
        }
        messages().stream()
                .filter(Diagnostic::isError)
                .map(error ->
                        "a render stops: " + error.text().lines().findFirst().orElseThrow())
                .forEach(text -> findings.add(new Verdict.Finding(Verdict.Status.NOT_JUDGED, text, List.of())));
        // Without a requirement, nothing is claimed of what is unseen.
        Verdict.Status ofUnseen = compliance.isEmpty() ? Verdict.Status.NOTE : Verdict.Status.NOT_JUDGED;
        unseen.forEach((part, message) -> {
            if (!message.isError()) {
                findings.add(new Verdict.Finding(ofUnseen, Sensitive.hide(message.message()), List.of(part)));
            }
        });
        if (outdated) {
            findings.add(new Verdict.Finding(
                    live ? Verdict.Status.NOTE : Verdict.Status.GAP,
                    "the output is out of date; run pregen render",
                    List.of()));
        }
        if (live && !isStopped()) {
            note(
                    "in the cluster, and not in Git",
                    standing.namespaces().stream().filter(name -> !name.equals("default")),
                    findings);
        } else if (!live) {
            Set<String> context = result.inputs().context().stream()
                    .filter(Resource::isNamespace)
                    .map(Resource::name)
                    .collect(Collectors.toSet());
            note("no manifest, so not audited", planned.undeclared().filter(name -> !context.contains(name)), findings);
            note(
                    "only context, so not audited",
                    result.inputs().context().stream()
                            .filter(object -> object.isNamespace()
                                    && result.options()
                                            .resourceFilters()
                                            .find(object)
                                            .isEmpty())
                            .map(Resource::name),
                    findings);
        }
        return Verdict.of(Audit.RENDER, "", List.of(), findings);
    }

    /** A note of those Namespaces that are not among the resources. */
    private void note(String text, Stream<String> namespaces, List<Verdict.Finding> findings) {
        List<String> names = namespaces
                .filter(name -> !planned.namespaces().contains(name))
                .sorted()
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            findings.add(new Verdict.Finding(Verdict.Status.NOTE, text, names));
        }
    }
}
