package dev.pregen.gitops.argocd;

import dev.pregen.config.ChartEntry;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What Argo CD tells Helm about a source. */
public record HelmSource(ApplicationSource source) {
    public Mapping settings() {
        return source.settings(ApplicationSource.Tool.HELM);
    }

    public String releaseName() {
        Node name = settings().find("releaseName");
        return name.text().isEmpty() ? source.application().resource().name() : ChartEntry.releaseName(name);
    }

    public String namespace() {
        return settings().text("namespace").isEmpty()
                ? source.application().namespace()
                : settings().text("namespace");
    }

    /**
     * Its values other than those in valueFiles. A valuesObject replaces values, and is not merged with it.
     *
     * @param files those of its fileParameters, by the name of the parameter
     */
    public ChartValues values(Map<String, Path> files) {
        Map<String, String> flags = new LinkedHashMap<>();
        for (Node parameter : settings().list("parameters")) {
            flags.put(
                    (parameter.isTrue("forceString") ? "--set-string=" : "--set=") + parameter.text("name"),
                    source.expand(parameter.text("value")));
        }
        files.forEach((name, file) -> {
            if (name.contains("=") || name.contains(",")) {
                throw new Problem(
                        InputCode.INVALID_VALUE,
                        settings().find("fileParameters").at(),
                        "Helm would take the name " + Node.of(name) + " for further files to read",
                        "leave = and commas out of it");
            }
            flags.put("--set-file=" + name, file.toString());
        });
        List<String> all = new ArrayList<>();
        // A value in braces is a list.
        flags.forEach((flag, value) ->
                all.add(flag + "=" + (value.matches("(?s)\\{.*}") ? value : value.replaceAll("(?<!\\\\),", "\\\\,"))));
        if (settings().isTrue("skipCrds")) {
            all.add("--include-crds=false");
        }
        if (settings().isTrue("skipSchemaValidation")) {
            all.add("--skip-schema-validation");
        }
        Node inline = settings().isSet("valuesObject")
                ? settings().find("valuesObject")
                : Yaml.parse(new Source(
                        "the values of " + source.application().resource().id(),
                        settings().text("values")));
        if (!(inline instanceof Mapping || inline instanceof Null)) {
            throw new Problem(
                    InputCode.INVALID_VALUE,
                    settings().at(),
                    "the values for Helm must be a map, but are " + inline.typeName(),
                    "");
        }
        return new ChartValues(Optional.empty(), inline.mapping(), all);
    }
}
