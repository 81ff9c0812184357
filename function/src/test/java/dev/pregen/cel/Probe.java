package dev.pregen.cel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One entry of functions.txt: an expression and what it must give.
 *
 * @param expected JSON, or {@link #ERROR}
 * @param error what pregen's message must say. The Kyverno CLI prints none
 */
public record Probe(String expression, String expected, Optional<String> error, boolean kyvernoAgrees) {
    public static final String ERROR = "error";
    public static final String TRIGGER = resource("probe.yaml");

    public static List<Probe> all() {
        List<String> lines = resource("functions.txt").lines().toList();
        List<Probe> probes = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i).startsWith("  = ")) {
                String value = lines.get(i).substring(4);
                boolean excused = i + 1 < lines.size() && lines.get(i + 1).startsWith("  ! ");
                Optional<String> error =
                        value.startsWith(ERROR + ": ") ? Optional.of(value.split(": ", 2)[1]) : Optional.empty();
                probes.add(new Probe(
                        lines.get(i - 1),
                        error.isPresent() ? ERROR : Json.marshal(Json.parse(value)),
                        error,
                        !excused));
            }
        }
        return probes;
    }

    private static String resource(String name) {
        try (InputStream in = Probe.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** A policy that generates an object of the given name, with the result under "value". */
    public String policy(String name) {
        String apply = """
                generator.Apply("default", [{"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"),
                  "metadata": dyn({"name": "%s"}), "value": dyn(%s)}])""".formatted(name, expression);
        return """
                apiVersion: policies.kyverno.io/v1
                kind: GeneratingPolicy
                metadata: {name: %s}
                spec:
                  matchConstraints:
                    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
                  generate:
                  - expression: %s
                """.formatted(name, Json.write(Node.of(apply)));
    }

    @Override
    public String toString() {
        return expression;
    }
}
