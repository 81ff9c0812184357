package dev.pregen.report.rbac;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.pipeline.Run;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges, as the API server would, whether an account can apply and prune each object of a run's output. */
public final class AccessCheck implements Report {
    private final Account account;
    private final ApplyMode mode;
    private final Kinds kinds;
    private final Authority authority;
    private final Map<ResourceId, Change> output = new HashMap<>();
    private final List<Finding> findings = new ArrayList<>();

    /**
     * Something that the account needs for an object, and is not known to hold.
     *
     * @param why what the permission is for, if the verb does not say
     * @param absent the roles that the answer depends on, and that the inputs lack; none if it is refused
     */
    private record Gap(Permission permission, String why, Set<ResourceId> absent) {}

    private record Finding(ResourceId id, List<Gap> gaps) {
        boolean refused() {
            return gaps.stream().anyMatch(gap -> gap.absent().isEmpty());
        }

        String verdict() {
            return refused() ? "refused" : "undecided";
        }

        /** The rules to add. Only bind is worth limiting to names. */
        List<Mapping> missing() {
            return Rbac.rules(gaps.stream()
                    .map(Gap::permission)
                    .map(each -> each.verb().equals("bind") ? each : each.unnamed())
                    .toList());
        }

        List<String> reasons() {
            List<String> absent = gaps.stream()
                    .flatMap(gap -> gap.absent().stream())
                    .distinct()
                    .sorted()
                    .map(ResourceId::toString)
                    .toList();
            return Stream.concat(
                            gaps.stream().map(Gap::why).filter(why -> !why.isEmpty()),
                            absent.isEmpty()
                                    ? Stream.empty()
                                    : Stream.of(
                                            "it depends on " + Phrases.some(absent) + ", whose rules the inputs lack"))
                    .toList();
        }
    }

    public AccessCheck(Run run, Account account, ApplyMode mode) {
        this.account = account;
        this.mode = mode;
        this.kinds = run.cluster().kinds();
        this.authority = new Authority(run, account);
        run.plan().changes().forEach(change -> output.put(change.id(), change));
        run.plan().changes().forEach(this::judge);
    }

    private void judge(Change change) {
        ResourceId id = change.id();
        Authority.Holding held = authority.in(id.namespace());
        List<Gap> gaps = new ArrayList<>();
        for (Permission request : mode.requests(change, kinds)) {
            // A request that names a Namespace counts as made inside it.
            Authority.Holding scope =
                    id.type().equals(GroupKind.NAMESPACE) && !request.name().isEmpty() ? authority.in(id.name()) : held;
            if (!request.isAmong(scope.permissions())) {
                gaps.add(new Gap(request, "", scope.unknown()));
            }
        }
        if (change.remains() && Rbac.isRole(id.type())) {
            escalation(Permission.of("escalate", id.type(), mode.nameAtCreation(id), kinds), granted(change), held)
                    .ifPresent(gaps::add);
        } else if (change.remains() && Rbac.isBinding(id.type())) {
            ResourceId role = Rbac.roleOf(change.after().orElseThrow(), id.namespace());
            Change generated = output.get(role);
            Authority.Holding granted =
                    generated != null && generated.remains() ? granted(generated) : authority.handedOnBy(role);
            escalation(Permission.of("bind", role.type(), role.name(), kinds), granted, held)
                    .ifPresent(gaps::add);
        }
        if (!gaps.isEmpty()) {
            findings.add(new Finding(id, gaps));
        }
    }

    private static Authority.Holding granted(Change role) {
        return new Authority.Holding(
                new LinkedHashSet<>(Rbac.grantedBy(role.after().orElseThrow())), new TreeSet<>());
    }

    /** To hand permissions on, an account must hold them all, or have leave. */
    private static Optional<Gap> escalation(Permission leave, Authority.Holding granted, Authority.Holding held) {
        if (leave.isAmong(held.permissions())) {
            return Optional.empty();
        }
        List<String> lacking = granted.permissions().stream()
                .filter(each -> !each.isAmong(held.permissions()))
                .map(Permission::toString)
                .toList();
        if (!lacking.isEmpty()) {
            return Optional.of(
                    new Gap(leave, "privilege escalation: it grants " + Phrases.some(lacking), held.unknown()));
        }
        Set<ResourceId> open =
                granted.unknown().stream().filter(role -> !held.includes(role)).collect(Collectors.toSet());
        return open.isEmpty() ? Optional.empty() : Optional.of(new Gap(leave, "", open));
    }

    /** Whether every object is surely allowed. */
    public boolean passed() {
        return findings.isEmpty();
    }

    /** What limits the check. */
    public List<Diagnostic> remarks() {
        List<Diagnostic> remarks = new ArrayList<>(Rbac.guessedPlurals(
                output.keySet().stream().map(ResourceId::type).toList(), kinds));
        String dump =
                "kubectl get -A -o yaml clusterroles,clusterrolebindings,roles,rolebindings > rbac.yaml, then add --context rbac.yaml";
        if (!authority.isBoundAnywhere()) {
            remarks.add(Diagnostic.of(
                    ReportCode.RBAC_INCOMPLETE, Position.NONE, "no binding among the inputs names " + account, dump));
        } else if (findings.stream().anyMatch(finding -> !finding.refused())) {
            remarks.add(Diagnostic.of(
                    ReportCode.RBAC_INCOMPLETE,
                    Position.NONE,
                    "some roles are not among the inputs, so not every object could be judged",
                    dump));
        }
        return remarks;
    }

    @Override
    public String text(Ansi ink) {
        Map<List<?>, List<Finding>> groups = new LinkedHashMap<>();
        findings.forEach(each -> groups.computeIfAbsent(
                        List.of(each.id().type(), each.verdict(), each.missing(), each.reasons()),
                        key -> new ArrayList<>())
                .add(each));
        StringBuilder out = new StringBuilder();
        for (List<Finding> group : groups.values()) {
            Finding first = group.get(0);
            out.append(ink.line(
                    first.refused() ? Ansi.Tone.BAD : Ansi.Tone.NOTABLE,
                    first.verdict() + ": " + first.id().kind() + " "
                            + Phrases.some(group.stream()
                                    .map(each -> Phrases.place(each.id()))
                                    .toList())));
            first.reasons().forEach(reason -> out.append(ink.line(Ansi.Tone.NORMAL, "  " + reason)));
            first.missing().forEach(rule -> out.append(ink.line(Ansi.Tone.NORMAL, "  missing rule: " + flow(rule))));
            out.append('\n');
        }
        long refused = findings.stream().filter(Finding::refused).count();
        return out
                + ink.line(
                        Ansi.Tone.STRONG,
                        account + ", to apply (" + mode.word + ") and prune: " + (output.size() - findings.size())
                                + " allowed, " + refused + " refused, " + (findings.size() - refused) + " undecided");
    }

    /** A rule on one line, ready to paste. */
    private static String flow(Mapping rule) {
        StringJoiner fields = new StringJoiner(", ", "{", "}");
        rule.forEach((key, values) -> fields.add(
                key + ": " + values.list().stream().map(Json::write).collect(Collectors.joining(", ", "[", "]"))));
        return fields.toString();
    }

    @Override
    public Node json() {
        return Mapping.builder()
                .put("serviceAccount", account.toString())
                .put("apply", mode.word)
                .put("allowed", Node.of(output.size() - findings.size()))
                .put(
                        "findings",
                        Sequence.of(findings.stream()
                                .map(each -> Mapping.builder()
                                        .put("id", each.id().key())
                                        .put("verdict", each.verdict())
                                        .put("reasons", Sequence.ofTexts(each.reasons()))
                                        .put("missing", Sequence.of(each.missing()))
                                        .build())
                                .toList()))
                .build();
    }
}
