package dev.pregen.host.tool;

import dev.pregen.tree.UserPath;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What may be repeated of a failed build's messages. kustomize and Helm quote whole objects, patches and values, in
 * forms that no search would find: decoded, as bytes, or as a template changed them. So nothing is taken out of their
 * text. Instead, only their fixed phrases, the ids of objects and the names of the build's files are taken from it.
 */
public final class BuildErrors {
    /** The cause of a build that needs a plugin of kustomize. */
    public static final String PLUGINS = "external plugins disabled";

    /** As kustomize writes it: {@code Secret.v1.[noGrp]/db.platform}. */
    private static final String ID = "\\w+\\.\\w+\\.(\\[noGrp]|[a-z0-9.-]+)/[a-z0-9.-]+(\\[noNs])?";

    private static final List<String> KUSTOMIZE = List.of(
            "no such file or directory",
            "unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization'",
            "kustomization.yaml is empty",
            "invalid Kustomization(: json: (unknown field|cannot unmarshal))?",
            "kind should be Kustomization or Component",
            "apiVersion for (Kustomization|Component) should be",
            "is not in or below",
            "cycle detected",
            "may not add resource with an already registered id(: " + ID + ")?",
            "namespace transformation produces ID conflict",
            "missing (metadata.name|kind)",
            "unable to parse SM or JSON patch",
            "no resource matches strategic merge patch( \"" + ID + "\")?",
            "failed to find unique target for patch",
            "(add|remove|replace|move|copy|test) operation does not apply",
            "nothing selected by",
            "unable to find field",
            "is missing for replacement source",
            "invalid literal source",
            "illegally repeats the key",
            "has invalid utf8 bytes",
            "does not exist; cannot merge or replace",
            "behavior must be merge or replace",
            "json: unsupported type",
            "must specify --enable-helm",
            PLUGINS,
            "failed to run(?= '\\S*git )");

    private static final List<String> HELM = List.of(
            "YAML parse error",
            "(parse|execution) error(?= at)",
            "nil pointer evaluating",
            "can't evaluate field",
            "range can't iterate",
            "wrong type for value",
            "error calling (include|tpl)",
            "values don't meet the specifications of the schema",
            "cannot load (values|Chart).yaml",
            "failed to parse",
            "Chart.yaml file is missing",
            "chart.metadata.(name|version) is required",
            "chart requires kubeVersion",
            "invalid release name",
            "found in Chart.yaml, but missing in charts/ directory");

    /** Both programs use Go's YAML library. */
    private static final List<String> YAML = List.of(
            "MalformedYAMLError",
            "yaml: line \\d+",
            "unknown anchor",
            "already defined at line \\d+",
            "did not find expected (key|node content)",
            "mapping values are not allowed",
            "found unexpected end of stream",
            "found character that cannot start any token");

    private static final Pattern PHRASE = Pattern.compile(
            Stream.of(KUSTOMIZE, HELM, YAML).flatMap(List::stream).collect(Collectors.joining("|")));

    private static final Pattern COMPLAINT = Pattern.compile("\\b(?:required|fail) +\"([^\"\\\\\\n]+)\"");

    private BuildErrors() {}

    /** The messages with which a chart's templates stopped Helm. One that a template spells out holds no value. */
    static List<String> complaints(String said, List<String> templates) {
        return templates.stream()
                .flatMap(template -> COMPLAINT.matcher(template).results())
                .map(call -> call.group(1))
                .filter(message -> said.contains("): " + message))
                .distinct()
                .toList();
    }

    /**
     * The details of a diagnostic: the causes, and then the files.
     *
     * @param files the build's files, by the text with which the program would name each
     */
    static List<String> causes(String said, Map<String, UserPath> files) {
        Set<String> lines = new LinkedHashSet<>();
        PHRASE.matcher(said).results().forEach(phrase -> lines.add(phrase.group()));
        Set<UserPath> named = new HashSet<>();
        new TreeMap<>(files).forEach((written, file) -> {
            Matcher mention = Pattern.compile(Pattern.quote(written) + "(?![\\w./-])(:\\d{1,5}(?=[:)]))?")
                    .matcher(said);
            if (mention.find() && named.add(file)) {
                lines.add("in " + file.name() + (mention.group(1) == null ? "" : mention.group(1)));
            }
        });
        return List.copyOf(lines);
    }
}
