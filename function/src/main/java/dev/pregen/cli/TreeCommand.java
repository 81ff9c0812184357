package dev.pregen.cli;

import dev.pregen.host.follow.TreeReport;
import dev.pregen.host.follow.Walk;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.UserPath;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "tree",
        description = {
            "Show the Flux and Argo CD objects that pregen follows, and what it cannot see.",
            "It reads and builds as a render does, and runs no rule."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen tree",
            "  pregen tree --cluster staging --offline",
            "  pregen tree clusters/staging --format json"
        })
final class TreeCommand implements Subcommand {
    @Mixin
    InputFlags inputs = new InputFlags();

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
        List<TreeReport.Cluster> clusters = Loader.load(inputs.requests(process, false), process).stream()
                .map(loaded -> new TreeReport.Cluster(
                        loaded.request().cluster(),
                        loaded.request().paths(Unit.Role.RESOURCES).stream()
                                .map(UserPath::name)
                                .toList(),
                        loaded.walk().map(Walk::visits).orElse(List.of()),
                        loaded.walk().map(Walk::elsewhere).orElse(List.of())))
                .toList();
        format.print(new TreeReport(clusters), process);
        return Main.DONE;
    }
}
