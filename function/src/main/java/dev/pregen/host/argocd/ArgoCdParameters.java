package dev.pregen.host.argocd;

import dev.pregen.config.ChartEntry;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The parameters of an Application's plugin.
 *
 * @param config the file with the PolicySet
 * @param inputs the paths and options, which add to it
 * @param values files of values for Helm
 * @param namespaceLabels those of the destination, if the Application gives them
 * @param namespaceAnnotations likewise
 */
record ArgoCdParameters(
        Optional<Text> config,
        PolicySet inputs,
        List<Text> values,
        Optional<String> releaseName,
        Optional<Mapping> namespaceLabels,
        Optional<Mapping> namespaceAnnotations) {
    private static final String VARIABLE = "ARGOCD_APP_PARAMETERS";
    private static final List<String> PATH_LISTS = List.of("policies", "resources", "context", "values");
    private static final String CONFIG = "config";
    private static final String RELEASE_NAME = "releaseName";
    private static final String NAMESPACE_LABELS = "namespaceLabels";
    private static final String NAMESPACE_ANNOTATIONS = "namespaceAnnotations";

    /** Throws a {@link Problem} with every unknown parameter and invalid value. */
    static ArgoCdParameters of(Map<String, String> environment) {
        Map<String, List<Text>> paths = new HashMap<>();
        Optional<String> releaseName = Optional.empty();
        Map<String, Mapping> maps = new HashMap<>();
        Options options = Options.NONE;
        DocumentLog log = DocumentLog.collecting();
        for (Node parameter : read(environment.getOrDefault(VARIABLE, ""))) {
            String name = parameter.text("name");
            if (name.equals(NAMESPACE_LABELS) || name.equals(NAMESPACE_ANNOTATIONS)) {
                log.attempt(() -> map(parameter)).ifPresent(map -> maps.put(name, map));
                continue;
            }
            for (String value :
                    log.attempt(() -> values(known(name), parameter)).orElse(List.of())) {
                if (name.equals(CONFIG) || PATH_LISTS.contains(name)) {
                    paths.computeIfAbsent(name, key -> new ArrayList<>()).add(Node.of(value));
                } else if (name.equals(RELEASE_NAME)) {
                    releaseName = log.attempt(() -> ChartEntry.releaseName(Node.of(value)));
                } else {
                    options = options.overriddenBy(log.attempt(
                                    () -> Options.NONE.with(Option.named(name, Position.NONE), value, Position.NONE))
                            .orElse(Options.NONE));
                }
            }
        }
        List<Text> configs = paths.getOrDefault(CONFIG, List.of());
        if (configs.size() > 1) {
            log.add(InputCode.INVALID_CONFIG, Position.NONE, "parameter config is given twice", "name one PolicySet");
        }
        log.throwIfAny();
        return new ArgoCdParameters(
                configs.stream().findFirst(),
                new PolicySet(
                        PolicySet.DEFAULT_NAME,
                        List.of(),
                        paths.getOrDefault("policies", List.of()),
                        paths.getOrDefault("resources", List.of()),
                        paths.getOrDefault("context", List.of()),
                        options),
                paths.getOrDefault("values", List.of()),
                releaseName,
                Optional.ofNullable(maps.get(NAMESPACE_LABELS)),
                Optional.ofNullable(maps.get(NAMESPACE_ANNOTATIONS)));
    }

    /** Argo CD passes an empty map as a parameter with nothing but its name. */
    private static Mapping map(Node parameter) {
        if (!parameter.text("string").isEmpty() || !parameter.list("array").isEmpty()) {
            throw invalid("parameter " + parameter.text("name") + " must be a map", "give it as map: {KEY: VALUE}");
        }
        return parameter.mapping("map");
    }

    private static List<Node> read(String json) {
        Node parameters = json.isBlank()
                ? Null.NULL
                : Yaml.read(new Source(VARIABLE, json)).stream()
                        .map(Document::root)
                        .findFirst()
                        .orElse(Null.NULL);
        Shape.listOf(Shape.fields()
                        .with(Shape.TEXT, "name", "string")
                        .with(Shape.TEXTS, "array")
                        .with(Shape.ANY_MAP, "map"))
                .check(parameters, "parameters", problem -> {
                    throw new Problem(problem);
                });
        return parameters.list();
    }

    private static String known(String name) {
        List<String> names = new ArrayList<>(PATH_LISTS);
        names.addAll(List.of(CONFIG, RELEASE_NAME, NAMESPACE_LABELS, NAMESPACE_ANNOTATIONS));
        Stream.of(Option.values()).map(Option::key).forEach(names::add);
        if (!names.contains(name)) {
            throw invalid("the plugin has no parameter \"" + name + "\"", Spelling.hint(name, names));
        }
        return name;
    }

    /** An empty value counts as none, as when a field of Argo CD's form is cleared. */
    private static List<String> values(String name, Node parameter) {
        boolean takesArray = PATH_LISTS.contains(name);
        if (!parameter.mapping("map").isEmpty()
                || (!takesArray && !parameter.list("array").isEmpty())) {
            throw invalid(
                    "parameter " + name + " cannot be "
                            + (parameter.mapping("map").isEmpty() ? "an array" : "a map"),
                    takesArray ? "give it as array or string" : "give it as string");
        }
        return Stream.concat(Stream.of(parameter.find("string")), parameter.list("array").stream())
                .map(value -> value.text())
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private static Problem invalid(String message, String hint) {
        return new Problem(InputCode.INVALID_CONFIG, Position.NONE, message, hint);
    }
}
