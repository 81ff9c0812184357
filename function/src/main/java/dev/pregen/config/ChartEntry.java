package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Names;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.List;

/**
 * A Helm chart among a PolicySet's paths, with what {@code helm template} is to be given.
 *
 * @param list the list that it stands in: policies, resources or context
 * @param name the release, or "" for the chart's own name
 * @param namespace that of the release, or "" for the default namespace
 */
public record ChartEntry(String list, Text chart, List<Text> values, String name, String namespace) {
    static final Shape SHAPE =
            Shape.fields().with(Shape.TEXT, "chart", "name", "namespace").with(Shape.TEXTS, "values");

    /** Reads an entry that has the {@link #SHAPE}. */
    static ChartEntry of(String list, Node entry) {
        if (!(entry.find("chart") instanceof Text chart)) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    entry.at(),
                    "this entry of " + list + " names no chart",
                    "write a path, or {chart: PATH, values: [FILE]}");
        }
        String name = releaseName(entry.find("name"));
        String namespace = entry.text("namespace");
        if (!namespace.isEmpty() && !Names.isDnsLabel(namespace)) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    entry.find("namespace").at(),
                    entry.find("namespace") + " cannot be a namespace",
                    Names.checkNamespace(namespace).orElse(""));
        }
        return new ChartEntry(list, chart, PolicySetReader.texts(entry.list("values")), name, namespace);
    }

    /** Throws a {@link Problem} unless it is such a name, or empty. Helm would run a template in it. */
    public static String releaseName(Node written) {
        if (!written.text().isEmpty() && !Names.isDnsSubdomain(written.text())) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    written.at(),
                    written + " cannot be the name of a Helm release",
                    "use lower-case letters, digits, dots and dashes");
        }
        return written.text();
    }
}
