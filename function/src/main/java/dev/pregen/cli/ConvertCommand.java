package dev.pregen.cli;

import dev.pregen.check.Result;
import dev.pregen.convert.Conversion;
import dev.pregen.convert.ConvertedFile;
import dev.pregen.convert.Converter;
import dev.pregen.convert.KyvernoRelease;
import dev.pregen.convert.proof.HandOver;
import dev.pregen.convert.proof.Originals;
import dev.pregen.convert.proof.Proof;
import dev.pregen.convert.proof.RuleVerdict;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Printable;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.host.folder.ConvertedFolder;
import dev.pregen.host.load.Loaded;
import dev.pregen.host.load.Loader;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.report.Phrases;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "convert",
        description = "Rewrite the generate rules of ClusterPolicies in CEL, and prove that they give the same.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen convert --to converted",
            "  pregen convert namespaces.yaml -p policy.yaml --kyverno 1.17",
        })
final class ConvertCommand implements Subcommand {
    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--kyverno",
            paramLabel = "RELEASE",
            order = 5,
            description = "The release of Kyverno to write for: 1.17, 1.18 or 1.19 (default).")
    String kyverno = KyvernoRelease.V1_19.toString();

    @CommandLine.Option(
            names = "--to",
            paramLabel = "DIR",
            order = 6,
            description =
                    "Write a file for each policy and exception there, instead of printing. Nothing is overwritten.")
    @Nullable
    String to;

    @Override
    public Optional<String> misuse() {
        if (KyvernoRelease.of(kyverno).isEmpty()) {
            return Optional.of("--kyverno takes 1.17, 1.18 or 1.19");
        }
        return inputs.out != null ? Optional.of("convert writes to --to, and takes no --out") : inputs.misuse();
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        KyvernoRelease release = KyvernoRelease.of(kyverno).orElseThrow();
        List<Result> clusters = render(process);
        Originals originals = new Originals(clusters);
        Conversion conversion = Converter.convert(originals.documents(), originals.kinds(), release);
        if (conversion.rules().isEmpty()) {
            throw new Problem(
                    PolicyCode.NOTHING_TO_RUN,
                    Position.NONE,
                    "no ClusterPolicy or Policy has a generate rule to convert",
                    "name the policies with --policy");
        }
        Proof proof = Proof.of(conversion, originals, clusters);
        List<ConvertedFile> files = proof.converted().isEmpty() ? List.of() : proof.files();
        List<String> written = List.of();
        if (to == null) {
            process.print(files.stream().map(ConvertedFile::text).collect(Collectors.joining("---\n")));
        } else {
            written = ConvertedFolder.write(process.path(to), files);
        }
        boolean whole = report(proof.verdicts(), process);
        written.forEach(file -> process.summarize("created " + Printable.of(file)));
        HandOver.of(originals, proof.converted(), release).forEach(line -> process.summarize(Printable.of(line)));
        return whole ? Main.DONE : Main.FAILED;
    }

    /** What a rule makes of a trigger is compared, failures too. Only an input that cannot be used stops the command. */
    private List<Result> render(ProcessContext process) {
        List<Loaded> clusters = Loader.load(inputs.everyCluster(process), process);
        ClusterLog log = new ClusterLog(clusters.size());
        List<Result> results = new ArrayList<>();
        for (Loaded cluster : clusters) {
            Run run = Pipeline.plain().run(cluster.inputs().requiring(List.of()), cluster.checks());
            log.add(
                    cluster.request().cluster(),
                    run.diagnostics().stream()
                            .filter(ConvertCommand::isAboutInput)
                            .toList());
            results.add(run.result());
        }
        process.tell(log.requireSuccess());
        return results;
    }

    private static boolean isAboutInput(Diagnostic said) {
        return said.trigger() == null
                && (said.code() instanceof InputCode || said.code().entry().severity() == Severity.ERROR);
    }

    /** Gives whether every rule was converted. */
    private static boolean report(List<RuleVerdict> verdicts, ProcessContext process) {
        List<Diagnostic> messages = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (RuleVerdict verdict : verdicts) {
            if (verdict instanceof RuleVerdict.Equal equal) {
                lines.add("equal: " + Printable.of(equal.ruleId()) + ", on "
                        + Phrases.count(equal.real(), "real trigger") + " and " + equal.derived() + " derived");
            } else if (verdict instanceof RuleVerdict.Unproven unproven) {
                messages.add(Diagnostic.of(
                                ReportCode.UNPROVEN,
                                unproven.at(),
                                "converted, but unproven: " + unproven.reason(),
                                "add a resource for which the rule gives an object, or read the result with care")
                        .about(verdict.ruleId()));
            } else if (verdict instanceof RuleVerdict.NotConverted refused) {
                messages.add(Diagnostic.of(
                                ReportCode.NOT_CONVERTED,
                                refused.at(),
                                "not converted: " + refused.reason(),
                                "the rule stays as it is; simplify it, or rewrite it by hand")
                        .about(verdict.ruleId()));
            }
        }
        process.tell(messages);
        lines.forEach(process::summarize);
        return !Diagnostic.anyError(messages);
    }
}
