package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.load.SuiteFiles;
import dev.pregen.host.load.SuiteSettings;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.suite.Setting;
import dev.pregen.suite.Suite;
import dev.pregen.suite.TestReport;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Run the generate results of kyverno-test.yaml files. Exit 1 if any fails.",
        footerHeading = "%nExample:%n",
        footer = "  pregen test policies/")
final class TestCommand implements Subcommand {
    enum Format {
        TEXT,
        JSON,
        JUNIT
    }

    @Parameters(paramLabel = "DIR", description = "Folders to search, or test files.")
    List<String> paths = new ArrayList<>();

    @CommandLine.Option(
            names = "--file-name",
            paramLabel = "NAME",
            order = 1,
            description = "The name of the test files. Default: kyverno-test.yaml.")
    String fileName = "kyverno-test.yaml";

    @CommandLine.Option(
            names = "--now",
            paramLabel = "TIME",
            order = 2,
            description = "The time that clock functions give, in RFC 3339.")
    @Nullable
    String now;

    @CommandLine.Option(
            names = "--strict",
            negatable = true,
            order = 3,
            description = "Fail at every warning that is not allowed, such as that nothing was tested. On by default.")
    @Nullable
    Boolean strict;

    @CommandLine.Option(
            names = "--allow",
            paramLabel = "CODES",
            order = 4,
            description = "Accept these warnings: CODE:SUBJECT or CODE, separated by commas.")
    List<String> allowed = new ArrayList<>();

    @CommandLine.Option(
            names = "--validate",
            paramLabel = "WORD",
            order = 5,
            description = "What to make of a target that an API server would refuse: error (default), warn or off.")
    @Nullable
    String validate;

    @CommandLine.Option(
            names = "--cluster",
            paramLabel = "NAME",
            order = 6,
            description = "Test as only this cluster of pregen.yaml would render.")
    String cluster = "";

    @CommandLine.Option(
            names = "--no-config",
            order = 7,
            description = "Leave out the options, variables, exceptions and mutate policies of pregen.yaml.")
    boolean noConfig;

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 20,
            description = "text (default), json, or junit for JUnit XML.")
    Format format = Format.TEXT;

    @Override
    public boolean printsJson() {
        return format == Format.JSON;
    }

    @Override
    public Optional<String> misuse() {
        if (paths.isEmpty()) {
            return Optional.of("name at least one DIR");
        }
        return Optional.ofNullable(now)
                .flatMap(Option.NOW::check)
                .map(hint -> "--now: " + hint)
                .or(() -> Optional.ofNullable(validate)
                        .flatMap(Option.VALIDATE::check)
                        .map(hint -> "--validate: " + hint))
                .or(() -> allowed.stream()
                        .flatMap(codes -> Option.ALLOW.check(codes).stream())
                        .map(hint -> "--allow: " + hint)
                        .findFirst());
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        Options flags = flags();
        Function<UserPath, List<Setting>> settings = noConfig ? folder -> List.of() : new SuiteSettings(flags, process);
        List<Suite> suites = paths.stream()
                .flatMap(path -> SuiteFiles.under(process.path(path), fileName, settings, process).stream())
                .toList();
        TestReport report = new TestReport(suites, flags);
        List<Diagnostic> remarks = flags.strictness().judge(report.remarks());
        if (printsJson() && Diagnostic.anyError(remarks)) {
            throw new Problem(remarks);
        } else if (format == Format.JUNIT) {
            process.print(report.junit());
            process.out().flush();
        } else {
            FormatFlag.print(report, printsJson(), process);
        }
        process.tell(remarks);
        return report.failed() || Diagnostic.anyError(remarks) ? Main.FAILED : Main.DONE;
    }

    private Options flags() {
        Options options = Options.NONE;
        options = now == null ? options : options.with(Option.NOW, now, Position.NONE);
        options = strict == null ? options : options.with(Option.STRICT, strict.toString(), Position.NONE);
        options = validate == null ? options : options.with(Option.VALIDATE, validate, Position.NONE);
        options = cluster.isEmpty() ? options : options.with(Option.CLUSTER, cluster, Position.NONE);
        for (String codes : allowed) {
            options = options.with(Option.ALLOW, codes, Position.NONE);
        }
        return options;
    }
}
