package dev.pregen.cli;

import dev.pregen.diagnostic.Severity;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.pipeline.Run;
import dev.pregen.report.explain.Explanation;
import java.io.IOException;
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

        Run run = inputs.run(true, process);
        try {
            format.print(new Explanation(run, run.result().rendering().results(), trigger, rule), process);
        } finally {
            // The notices only point to this command, or are part of its answer.
            process.tell(run.diagnostics().stream()
                    .filter(diagnostic -> diagnostic.severity() != Severity.NOTICE)
                    .toList());
        }
        return run.failed() ? Main.FAILED : Main.DONE;
    }
}
