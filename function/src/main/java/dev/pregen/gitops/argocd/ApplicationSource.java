package dev.pregen.gitops.argocd;

import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One source of an Application. */
public record ApplicationSource(Mapping spec, Application application) {
    /** Stands for the commit that Argo CD will sync, which holds the output and so cannot be known. */
    public static final String SHORT_REVISION = "pgrev0x";

    public static final String REVISION = SHORT_REVISION + "0".repeat(33);

    /** What Go's os.Expand takes for a variable. */
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\{([^}]*)}|([*#$@!?\\d-]|\\w+)|\\{)");

    /** What makes manifests of a folder. Each has the name of its block of settings. */
    public enum Tool {
        HELM,
        KUSTOMIZE,
        DIRECTORY,
        PLUGIN;

        String field() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public String url() {
        return spec.text("repoURL");
    }

    public String revision() {
        return spec.text("targetRevision");
    }

    /** The name of a chart in a Helm repository, or "". */
    public String chart() {
        return spec.text("chart");
    }

    public Text path() {
        return spec.find("path") instanceof Text path ? path : new Text("", spec.at());
    }

    public Mapping settings(Tool tool) {
        return spec.mapping(tool.field());
    }

    /** This source with what the files .argocd-source.yaml and .argocd-source-APP.yaml in its folder override. */
    public ApplicationSource in(UserPath folder) {
        Mapping merged = spec;
        for (String suffix : List.of("", "-" + application.instance())) {
            UserPath file = folder.child(Node.of(".argocd-source" + suffix + ".yaml"));
            if (file.isFile()) {
                file.requireInside();
                Mapping patch = Yaml.parse(file.source()).mapping();
                merged = patched(
                        merged, patch.without(List.of("repoURL", "path", "chart", "targetRevision")::contains), false);
            }
        }
        return new ApplicationSource(merged, application);
    }

    /** A JSON merge patch. Argo CD reads the result over the old source, so a null removes nothing but Helm's values. */
    private static Mapping patched(Mapping target, Mapping patch, boolean removing) {
        Mapping result = target;
        for (String key : patch.keys()) {
            Node value = patch.find(key);
            if (value instanceof Mapping map) {
                result = result.with(key, patched(target.mapping(key), map, removing || key.equals("valuesObject")));
            } else if (!(value instanceof Null)) {
                result = result.with(key, value);
            } else if (removing) {
                result = result.without(key);
            }
        }
        return result;
    }

    /** The tools that it has settings for. Argo CD drops a block that says nothing, except that of a plugin. */
    public List<Tool> namedTools() {
        return Stream.of(Tool.values())
                .filter(tool -> tool == Tool.PLUGIN ? spec.isSet(tool.field()) : saysAnything(settings(tool)))
                .toList();
    }

    private static boolean saysAnything(Node value) {
        return value instanceof Mapping
                ? value.children().stream().anyMatch(ApplicationSource::saysAnything)
                : value.isTrue()
                        || !value.text().isEmpty()
                        || !value.list().isEmpty()
                        || value instanceof Int
                        || value instanceof Real;
    }

    /** A text with Argo CD's variables filled in. Any other is empty. */
    public String expand(String text) {
        return VARIABLE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        variable(Objects.requireNonNullElse(found.group(1), Objects.toString(found.group(2), "")))));
    }

    private String variable(String name) {
        return switch (name) {
            case "$" -> "$";
            case "ARGOCD_APP_NAME" -> application.instance();
            case "ARGOCD_APP_NAMESPACE" -> application.namespace();
            case "ARGOCD_APP_PROJECT_NAME" -> application.spec().text("project");
            case "ARGOCD_APP_REVISION" -> REVISION;
            case "ARGOCD_APP_REVISION_SHORT" -> SHORT_REVISION;
            case "ARGOCD_APP_REVISION_SHORT_8" -> REVISION.substring(0, 8);
            case "ARGOCD_APP_SOURCE_REPO_URL" -> url();
            case "ARGOCD_APP_SOURCE_PATH" -> path().value();
            case "ARGOCD_APP_SOURCE_TARGET_REVISION" -> revision();
            default -> "";
        };
    }
}
