package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "jp",
        description = "Evaluate an expression in Kyverno's JMESPath on a YAML or JSON document from stdin.",
        footerHeading = "%nExample:%n",
        footer = "  pregen jp \"to_upper(metadata.labels.team || 'none')\" < namespace.yaml")
final class JpCommand implements Subcommand {
    @Parameters(paramLabel = "EXPRESSION", description = "The expression, without {{ }}.")
    String expression = "";

    @CommandLine.Option(
            names = "--now",
            paramLabel = "TIME",
            description = "The time that clock functions give, in RFC 3339.")
    @Nullable
    String now;

    @Override
    public Optional<String> misuse() {
        return now == null ? Optional.empty() : Option.NOW.check(now).map(hint -> "--now: " + hint);
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        Options options = now == null ? Options.NONE : Options.NONE.with(Option.NOW, now, Position.NONE);
        try {
            JmesPath compiled = JmesPath.compile(expression);
            List<Node> documents = process.inIsTerminal()
                    ? List.of()
                    : Yaml.read(process.readInput()).stream()
                            .filter(document -> !document.isEmpty())
                            .map(Document::root)
                            .toList();
            List<Node> results = (documents.isEmpty() ? List.<Node>of(Mapping.empty()) : documents)
                    .stream()
                            .map(document -> compiled.evaluate(document, options.now()))
                            .toList();
            for (Node result : results) {
                process.print(Json.pretty(result) + "\n");
            }
            return Main.DONE;
        } catch (JmesPathException failure) {
            // The user gave these values, and asked to see what comes of them.
            throw new Problem(Diagnostic.of(failure.code(), Position.NONE, failure.reason(), failure.hint())
                    .revealed());
        }
    }
}
