package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.SuiteFiles;
import dev.pregen.host.input.UserPath;
import dev.pregen.suite.Suite;
import dev.pregen.suite.TestReport;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Run the generate results of kyverno-test.yaml files. Exit 1 if any fails.",
        footerHeading = "%nExample:%n",
        footer = "  pregen test policies/")
final class TestCommand implements Subcommand {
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

    @Mixin
    FormatFlag format = new FormatFlag();

    @Override
    public Optional<String> misuse() {
        if (paths.isEmpty()) {
            return Optional.of("name at least one DIR");
        }
        return now == null ? Optional.empty() : Option.NOW.check(now).map(hint -> "--now: " + hint);
    }

    @Override
    public int run(ProcessContext machine) throws IOException {
        List<Suite> suites = paths.stream()
                .flatMap(path -> SuiteFiles.under(UserPath.given(machine.folder(), path), fileName, machine).stream())
                .toList();
        TestReport report =
                new TestReport(suites, now == null ? Options.NONE : Options.NONE.with(Option.NOW, now, Position.NONE));
        format.print(report, machine);
        return report.failed() ? Main.FAILED : Main.DONE;
    }
}
