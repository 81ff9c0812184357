package dev.pregen.cli;

import dev.pregen.cluster.TestMocks;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.report.explain.ClusterExplanations;
import dev.pregen.report.explain.Explanation;
import dev.pregen.yaml.Mapping;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "explain",
        description = {"Show which rules applied to which resources, and why.", "It also works when the render fails."},
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen explain",
            "  pregen explain --trigger Namespace/shop",
            "  pregen explain --cluster staging --rule baseline/quota",
            "  pregen explain namespaces/ -p policies/"
        })
final class ExplainCommand implements Subcommand {
    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--trigger",
            paramLabel = "KIND/NAME",
            order = 5,
            description = "Give the reasons for one trigger: KIND/NAME or KIND/NAMESPACE/NAME.")
    String trigger = "";

    @CommandLine.Option(
            names = "--rule",
            paramLabel = "RULE",
            order = 6,
            description = "Give the reasons for a policy or one of its rules: [NAMESPACE:]POLICY[/RULE].")
    String rule = "";

    @Mixin
    FormatFlag format = new FormatFlag();

    @Override
    public boolean printsJson() {
        return format.isJson();
    }

    @Override
    public Optional<String> misuse() {
        return inputs.misuse();
    }

    @Override
    public int run(ProcessContext process) throws IOException {

        List<FileRender.Planned> plans = new FileRender(
                        Pipeline.inDetail(Mapping.empty(), TestMocks.NONE), List.of(), process)
                .plan(inputs.everyCluster(process));
        Map<String, Run> runs = new LinkedHashMap<>();
        ClusterLog log = new ClusterLog(plans.size());
        for (FileRender.Planned plan : plans) {
            runs.put(plan.request().cluster(), plan.run());
            // The notices only point to this command, or are part of its answer.
            log.add(
                    plan.request().cluster(),
                    plan.run().diagnostics().stream()
                            .filter(diagnostic -> diagnostic.severity() != Severity.NOTICE)
                            .toList());
        }
        Run first = plans.get(0).run();
        try {
            format.print(
                    plans.size() == 1
                            ? new Explanation(first, first.result().rendering().results(), trigger, rule)
                            : ClusterExplanations.of(runs, trigger, rule),
                    process);
        } finally {
            process.tell(log.list());
        }
        return runs.values().stream().anyMatch(Run::failed) ? Main.FAILED : Main.DONE;
    }
}
