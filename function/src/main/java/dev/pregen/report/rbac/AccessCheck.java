package dev.pregen.report.rbac;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.rbac.AccessGaps.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Judges, as the API server would, whether an account can apply and prune each object of a run's output. */
public final class AccessCheck implements AccessReport {
    private final Account account;
    private final ApplyMode mode;
    private final Kinds kinds;
    private final Authority authority;
    private final EscalationCheck escalation;
    private final List<Change> output;
    private final Map<ResourceId, AccessGaps> findings = new LinkedHashMap<>();

    public AccessCheck(Result run, Account account, ApplyMode mode) {
        this.account = account;
        this.mode = mode;
        this.kinds = run.cluster().kinds();
        this.authority = new Authority(Rbac.objectsOf(run), account);
        this.escalation = new EscalationCheck(run, authority);
        this.output = run.plan().changes();
        output.forEach(this::judge);
    }

    private void judge(Change change) {
        ResourceId id = change.id();
        List<Gap> gaps = new ArrayList<>();
        for (Permission request : mode.requests(change, kinds)) {
            // A request that names a Namespace counts as made inside it.
            boolean namesNamespace =
                    id.type().equals(GroupKind.NAMESPACE) && !request.name().isEmpty();
            Authority.Holding held = authority.in(namesNamespace ? id.name() : id.namespace());
            if (!request.isAmong(held.permissions())) {
                gaps.add(new Gap(request, "", held.unknown()));
            }
        }
        if (change.remains()) {
            escalation
                    .of(id, mode.nameAtCreation(id), () -> change.after().orElseThrow())
                    .ifPresent(gaps::add);
        }
        if (!gaps.isEmpty()) {
            findings.put(id, new AccessGaps(gaps));
        }
    }

    @Override
    public boolean passed() {
        return findings.isEmpty();
    }

    @Override
    public List<Diagnostic> remarks() {
        List<Diagnostic> remarks = new ArrayList<>(Rbac.guessedPlurals(
                output.stream().map(change -> change.id().type()).toList(), kinds));
        if (!authority.isBoundAnywhere()) {
            remarks.add(Rbac.needsDump("no binding among the inputs names " + account));
        } else if (findings.values().stream().anyMatch(gaps -> !gaps.refused())) {
            remarks.add(Rbac.needsDump("some roles are not among the inputs, so not every object could be judged"));
        }
        return remarks;
    }

    @Override
    public String text(Ansi ansi) {
        Map<List<?>, List<ResourceId>> alike = new LinkedHashMap<>();
        Map<List<?>, AccessGaps> shown = new LinkedHashMap<>();
        findings.forEach((id, gaps) -> {
            List<?> key = List.of(id.type(), gaps.verdict(), gaps.missing(), gaps.reasons());
            alike.computeIfAbsent(key, first -> new ArrayList<>()).add(id);
            shown.putIfAbsent(key, gaps);
        });
        StringBuilder out = new StringBuilder();
        shown.forEach((key, gaps) -> {
            List<ResourceId> ids = alike.getOrDefault(key, List.of());
            String places = Phrases.some(ids.stream().map(Phrases::place).toList());
            out.append(gaps.text(ids.get(0).kind() + " " + places, ansi));
        });
        String tally = AccessGaps.tally(output.size(), findings.values());
        return out + ansi.line(Ansi.Tone.STRONG, account + ", to apply (" + mode.word + ") and prune: " + tally);
    }

    @Override
    public Node json() {
        List<Node> listed = new ArrayList<>();
        findings.forEach((id, gaps) -> listed.add(gaps.json(Mapping.of("id", id.key()))));
        return Mapping.of("serviceAccount", account.toString())
                .with("apply", mode.word)
                .with("allowed", Node.of(output.size() - findings.size()))
                .with("findings", Sequence.of(listed));
    }
}
