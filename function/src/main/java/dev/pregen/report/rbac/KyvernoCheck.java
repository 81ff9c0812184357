package dev.pregen.report.rbac;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.rbac.AccessGaps.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Judges whether Kyverno's controllers hold what they need to run each rule in a cluster. */
public final class KyvernoCheck implements AccessReport {
    private final Result run;
    private final List<KyvernoNeeds> rules;
    private final List<Verdict> verdicts = new ArrayList<>();

    /** The findings for one controller: one for each rule that it is not known to be able to run. */
    private record Verdict(KyvernoController controller, KyvernoInstall install, List<Finding> findings) {}

    /** What a rule lacks, and the namespaces in which to grant it: none if it must hold across the cluster. */
    private record Finding(String rule, List<String> namespaces, AccessGaps gaps) {}

    public KyvernoCheck(Result run) {
        this.run = run;
        this.rules = KyvernoNeeds.of(run);
        Map<ResourceId, Resource> objects = Rbac.objectsOf(run);
        for (KyvernoController controller : KyvernoController.values()) {
            KyvernoInstall install = KyvernoInstall.of(controller, objects);
            EscalationCheck escalation = new EscalationCheck(run, install.authority());
            List<Finding> findings = rules.stream()
                    .map(needs -> judge(needs, controller, install.authority(), escalation))
                    .filter(finding -> !finding.gaps().gaps().isEmpty())
                    .toList();
            verdicts.add(new Verdict(controller, install, findings));
        }
    }

    private static Finding judge(
            KyvernoNeeds needs, KyvernoController controller, Authority authority, EscalationCheck escalation) {
        Set<Gap> gaps = new LinkedHashSet<>();
        SortedSet<String> namespaces = new TreeSet<>();
        for (KyvernoNeeds.Request request : needs.requests) {
            Authority.Holding held = authority.in(request.namespace());
            if (request.controller() == controller && !request.permission().isAmong(held.permissions())) {
                gaps.add(new Gap(request.permission().unnamed(), "", held.unknown()));
                namespaces.add(request.namespace());
            }
        }
        if (controller == KyvernoController.BACKGROUND) {
            for (RenderedTarget target : needs.targets) {
                escalation.of(target.id(), "", target::tree).ifPresent(gap -> {
                    gaps.add(gap);
                    namespaces.add(target.id().namespace());
                });
            }
        }
        return new Finding(
                needs.rule.id(),
                namespaces.contains("") ? List.of() : List.copyOf(namespaces),
                new AccessGaps(List.copyOf(gaps)));
    }

    private Stream<Finding> findings() {
        return verdicts.stream().flatMap(verdict -> verdict.findings().stream());
    }

    @Override
    public boolean passed() {
        return findings().findAny().isEmpty();
    }

    @Override
    public List<Diagnostic> remarks() {
        List<Diagnostic> remarks = new ArrayList<>();
        if (verdicts.stream().anyMatch(verdict -> verdict.install().assumed())) {
            remarks.add(Diagnostic.of(
                    ReportCode.STOCK_KYVERNO,
                    Position.NONE,
                    "Kyverno's own ClusterRoles are not among the inputs, so those of its Helm chart are assumed",
                    Rbac.DUMP_HINT));
        }
        remarks.addAll(KyvernoNeeds.remarks(run, rules));
        for (Verdict verdict : verdicts) {
            if (!verdict.install().authority().isBoundAnywhere()) {
                remarks.add(Rbac.needsDump(
                        "no binding among the inputs names " + verdict.install().account()));
            }
        }
        if (findings().anyMatch(finding -> !finding.gaps().refused())) {
            remarks.add(Rbac.needsDump("some roles are not among the inputs, so not every rule could be judged"));
        }
        return remarks;
    }

    @Override
    public String text(Ansi ansi) {
        StringBuilder paragraphs = new StringBuilder();
        StringBuilder totals = new StringBuilder();
        for (Verdict verdict : verdicts) {
            for (Finding finding : verdict.findings()) {
                String where = finding.namespaces().isEmpty() ? "" : ", in " + Phrases.some(finding.namespaces());
                paragraphs.append(
                        finding.gaps().text(finding.rule() + ", for the " + verdict.controller().word + where, ansi));
            }
            String tally = AccessGaps.tally(
                    rules.size(), verdict.findings().stream().map(Finding::gaps).toList());
            totals.append(ansi.line(Ansi.Tone.STRONG, verdict.install().account() + ", to run the rules: " + tally));
        }
        return paragraphs.append(totals).toString();
    }

    @Override
    public Node json() {
        return Mapping.of("controllers", Sequence.of(verdicts, this::json));
    }

    private Mapping json(Verdict verdict) {
        List<Mapping> findings = verdict.findings().stream()
                .map(finding -> finding.gaps()
                        .json(Mapping.of("rule", finding.rule())
                                .with("namespaces", Sequence.ofTexts(finding.namespaces()))))
                .toList();
        return Mapping.of("controller", verdict.controller().word)
                .with("serviceAccount", verdict.install().account().toString())
                .with("assumed", Node.of(verdict.install().assumed()))
                .with("allowed", Node.of(rules.size() - findings.size()))
                .with("findings", Sequence.of(findings));
    }
}
