package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.report.audit.PolicyEngine;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The real {@code kyverno apply}, on files in a scratch folder. It is never pointed at a cluster. */
public record KyvernoCli(ProcessContext process, int seconds) implements PolicyEngine {
    @Override
    public Answer apply(Job job) {
        Program kyverno = Program.find("kyverno", process)
                .orElseThrow(() -> new Problem(
                        InputCode.PROGRAM_MISSING,
                        Position.NONE,
                        "cannot run the validate policies: kyverno is not on the PATH",
                        "install the Kyverno CLI, or add its folder to PATH"));
        try (ScratchFolder scratch = new ScratchFolder(process)) {
            List<String> arguments = new ArrayList<>(List.of(
                    "apply",
                    file("policies.yaml", job.policies(), scratch),
                    "--resource=" + file("objects.yaml", job.objects(), scratch),
                    "--values-file=" + file("values.yaml", List.of(job.values()), scratch),
                    "--policy-report",
                    "--output-format=json",
                    "--remove-color"));
            if (!job.exceptions().isEmpty()) {
                arguments.add("--exception=" + file("exceptions.yaml", job.exceptions(), scratch));
            }
            return read(new BuildRunner(process, scratch, seconds, process.folder())
                    .run(kyverno, arguments, "kyverno apply", Position.NONE));
        }
    }

    private static String file(String name, List<Mapping> documents, ScratchFolder scratch) {
        String text = documents.stream().map(Yaml::write).collect(Collectors.joining("---\n"));
        return ScratchFolder.write(scratch.path().resolve(name), text.getBytes(UTF_8))
                .toString();
    }

    /** It exits 1 for a violation and for an error alike, so only its output tells them apart. */
    private static Answer read(Program.Ending ending) {
        List<Node> results = new ArrayList<>();
        List<String> said = new ArrayList<>();
        for (String line : new String(ending.out(), UTF_8).lines().toList()) {
            Optional<Node> report = line.startsWith("{") ? Json.tryParse(line) : Optional.empty();
            report.ifPresentOrElse(found -> results.addAll(found.list("results")), () -> said.add(line));
        }
        return new Answer(
                results,
                Stream.concat(
                                ending.err().lines().filter(line -> line.startsWith("Error")),
                                said.stream()
                                        .filter(line -> line.matches("(Error|Policies Skipped|Invalid Policies).*")))
                        .findFirst()
                        .orElse(
                                results.isEmpty() && !ending.succeeded()
                                        ? "exit code " + ending.exit().orElseThrow()
                                        : ""));
    }
}
