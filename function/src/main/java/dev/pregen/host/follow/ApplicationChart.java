package dev.pregen.host.follow;

import dev.pregen.formats.GoGlob;
import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.gitops.argocd.HelmSource;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Capabilities;
import dev.pregen.krm.Resource;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.PathPattern;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the files of values that one source of an Application gives its chart. */
final class ApplicationChart {
    private final FollowScope scope;
    private final ArgoRepositories repositories;
    private final ApplicationSource source;
    private final Resource object;
    private final UserPath top;
    private final UserPath folder;
    private final List<Unseen> unseen = new ArrayList<>();

    /** @param top that of the source's repository */
    ApplicationChart(
            FollowScope scope, ArgoRepositories repositories, ApplicationSource source, UserPath top, UserPath folder) {
        this.scope = scope;
        this.repositories = repositories;
        this.source = source;
        this.object = source.application().resource();
        this.top = top;
        this.folder = folder;
    }

    /** What the builder makes of the chart, unless a file cannot be had. */
    Step step(Function<Buildable.Chart, Step> builder) {
        HelmSource helm = new HelmSource(source);
        Mapping settings = helm.settings();
        if (!folder.has(List.of(FileNames.CHART))) {
            missing("the chart " + folder.name());
        }
        List<UserPath> values = valueFiles(settings.list("valueFiles"), settings.isTrue("ignoreMissingValueFiles"));
        Map<String, Path> files = new LinkedHashMap<>();
        for (Node parameter : settings.list("fileParameters")) {
            locate(parameter.find("path"))
                    .filter(file -> isThere(file, false))
                    .ifPresent(file -> files.put(parameter.text("name"), file.real()));
        }
        if (!unseen.isEmpty()) {
            return Step.nothing(object, unseen);
        }
        Buildable.Release release = new Buildable.Release(
                helm.releaseName(),
                helm.namespace().isEmpty() ? "default" : helm.namespace(),
                values,
                helm.values(files),
                Capabilities.of(scope.options())
                        .overriddenBy(settings.text("kubeVersion"), settings.texts("apiVersions")));
        return builder.apply(new Buildable.Chart(scope.chart(folder), release, scope.isOffline()));
    }

    /** Each file once. One that is named keeps its own place, though a glob fits it too. */
    private List<UserPath> valueFiles(List<Node> entries, boolean optional) {
        List<UserPath> named =
                entries.stream().flatMap(entry -> locate(entry).stream()).toList();
        Map<Path, UserPath> files = new LinkedHashMap<>();
        for (UserPath entry : named) {
            List<UserPath> matches = entry.name().matches("(?s).*[*?\\[].*") && !entry.isFile()
                    ? GoGlob.choices(entry.path().toString()).stream()
                            .flatMap(one ->
                                    PathPattern.matches(entry.with(Path.of(one), entry.name()), GoGlob::matches)
                                            .stream())
                            .filter(UserPath::isFile)
                            .toList()
                    : List.of();
            if (matches.isEmpty() && isThere(entry, optional)) {
                files.putIfAbsent(entry.real(), entry);
            }
            matches.stream()
                    .filter(match ->
                            named.stream().noneMatch(other -> other.path().equals(match.path())))
                    .filter(match -> isThere(match, false))
                    .forEach(match -> files.putIfAbsent(match.real(), match));
        }
        return List.copyOf(files.values());
    }

    private boolean isThere(UserPath file, boolean optional) {
        file.requireInside();
        if (!file.isFile() && !optional) {
            missing("the file " + file.name());
        }
        return file.isFile();
    }

    private void missing(String what) {
        unseen.add(Unseen.missing(object.id(), what, false));
    }

    /** A path starts in the chart; after a slash at the top; and after {@code $REF/} at the top of the source with that ref. */
    private Optional<UserPath> locate(Node entry) {
        String[] parts = (entry.text() + "/").split("/", 2);
        Optional<ApplicationSource> other = source.application().sources().stream()
                .filter(each -> !each.spec().text("ref").isEmpty()
                        && parts[0].equals("$" + each.spec().text("ref")))
                .findFirst();
        String path = source.expand(other.isPresent() ? parts[1] : entry.text());
        Optional<UserPath> start = other.isPresent()
                ? repositories.top(other.get().url(), other.get().revision())
                : path.contains("://") ? Optional.empty() : Optional.of(path.startsWith("/") ? top : folder);
        if (start.isEmpty()) {
            unseen.add(other.map(ref -> repositories.unseen(object, ref.url(), path))
                    .orElse(Unseen.of(
                            object.id(), "a chart's values come from a URL", "copy that file into the repository"))
                    .as(Unseen.Cause.OTHER));
        }
        return start.map(base -> base.lexical(new Text("./" + path, entry.at())));
    }
}
