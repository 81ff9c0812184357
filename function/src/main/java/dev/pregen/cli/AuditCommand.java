package dev.pregen.cli;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.KyvernoCli;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.report.audit.Audit;
import dev.pregen.report.audit.ClusterAudit;
import dev.pregen.report.audit.ValidateAudit;
import dev.pregen.report.audit.Verdict;
import dev.pregen.require.Compliance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "audit",
        description = {
            "Show whether every Namespace of every cluster has what is required. Exit 1 on a gap.",
            "With no requirement it shows which Namespaces each rule reaches. It runs validate policies with the Kyverno CLI."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen audit",
            "  pregen audit --format markdown",
            "  kubectl get -A -o yaml ns,netpol | pregen audit --cluster prod --against -"
        })
final class AuditCommand implements Subcommand {
    enum Format {
        TEXT,
        MARKDOWN,
        JSON,
        JUNIT
    }

    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--against",
            paramLabel = "FILE",
            order = 5,
            description = "Judge a live cluster by the output of kubectl get -o yaml; a file, a folder or -.")
    @Nullable
    String against;

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 7,
            description = "text (default), markdown, json, or junit for JUnit XML.")
    Format format = Format.TEXT;

    @Override
    public boolean printsJson() {
        return format == Format.JSON;
    }

    @Override
    public Optional<String> misuse() {
        return inputs.misuse(against);
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        List<Request> requests = against == null ? inputs.everyCluster(process) : inputs.requests(process, true);
        Optional<List<Resource>> dump =
                Optional.ofNullable(against).map(file -> InputFlags.dump(file, requests.get(0), process));
        List<FileRender.Planned> plans = new FileRender(Pipeline.plain(), List.of(), process).plan(requests);
        List<ClusterAudit> audits = plans.stream()
                .map(plan -> new ClusterAudit(plan.run(), !plan.files().isEmpty(), dump))
                .toList();
        List<Compliance> fleet =
                audits.stream().flatMap(audit -> audit.compliance().stream()).toList();
        Map<String, List<Verdict>> clusters = new LinkedHashMap<>();
        ClusterLog log = new ClusterLog(plans.size());
        for (int i = 0; i < plans.size(); i++) {
            ClusterAudit audit = audits.get(i);
            Result result = plans.get(i).run().result();
            List<Verdict> verdicts = new ArrayList<>(audit.verdicts(fleet));
            List<Diagnostic> warnings = new ArrayList<>(audit.warnings());
            KyvernoCli kyverno = new KyvernoCli(process, result.options().buildSeconds());
            ValidateAudit.of(result, audit.isStopped(), kyverno, warnings).ifPresent(verdicts::add);
            String name = plans.get(i).request().cluster();
            clusters.put(name, verdicts);
            log.add(name, audit.messages());
            log.add(
                    name,
                    result.options().strictness().judge(warnings).stream()
                            .filter(warning -> warning.severity() != Severity.NOTICE)
                            .toList());
        }
        Audit report = new Audit(clusters, log.list());
        switch (format) {
            case MARKDOWN -> process.print(report.markdown());
            case JUNIT -> process.print(report.junit());
            case TEXT, JSON -> FormatFlag.print(report, printsJson(), process);
        }
        process.out().flush();
        process.tell(report.messages());
        return report.failed() ? Main.FAILED : Main.DONE;
    }
}
