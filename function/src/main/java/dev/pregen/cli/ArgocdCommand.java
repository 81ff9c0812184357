package dev.pregen.cli;

import dev.pregen.host.argocd.ArgoCd;
import dev.pregen.host.process.ProcessContext;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "argocd",
        description = {
            "Run as an Argo CD plugin.",
            "In an application's folder, it prints the manifests and what the policies generate. Its settings are the plugin's parameters."
        },
        footerHeading = "%nExamples:%n",
        footer = {"  pregen argocd", "  jsonnet -y main.jsonnet | pregen argocd -"})
final class ArgocdCommand implements Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "INPUT",
            description = "Only -, to take the manifests from stdin instead of the folder.")
    @Nullable
    String input;

    @Override
    public Optional<String> misuse() {
        return input == null || input.equals("-")
                ? Optional.empty()
                : Optional.of("argocd takes no path: run it in the application's folder, or give - for stdin");
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        return ArgoCd.run(process, input != null) ? Main.DONE : Main.FAILED;
    }
}
