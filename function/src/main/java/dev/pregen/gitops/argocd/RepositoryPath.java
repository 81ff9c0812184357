package dev.pregen.gitops.argocd;

import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A path that an Application or an ApplicationSet names in a Git repository, as far as it is known without expanding anything.
 *
 * @param start the path up to the first name with a wildcard or a template; "" is the top
 * @param generator whether a git generator looks there
 */
public record RepositoryPath(String url, String revision, String start, boolean generator, Position at) {
    public static List<RepositoryPath> in(Resource object) {
        List<RepositoryPath> paths = new ArrayList<>();
        collect(object.body().find("spec"), paths);
        return paths;
    }

    private static void collect(Node node, List<RepositoryPath> paths) {
        String url = node.text("repoURL");
        if (url.isEmpty()) {
            node.children().forEach(child -> collect(child, paths));
            return;
        }
        List<Node> patterns = Stream.concat(node.list("directories").stream(), node.list("files").stream())
                .filter(entry -> !entry.isTrue("exclude"))
                .toList();
        String revision = node.text("targetRevision") + node.text("revision");
        for (Node entry : patterns.isEmpty() ? List.of(node) : patterns) {
            if (entry.find("path") instanceof Text path
                    && !url.contains("{{")
                    && node.text("chart").isEmpty()) {
                String start = Wildcard.names(path.value()).stream()
                        .takeWhile(name -> !name.matches("(?s).*[*?\\[{\\x00].*"))
                        .collect(Collectors.joining("/"));
                paths.add(new RepositoryPath(
                        url, revision.contains("{{") ? "" : revision, start, !patterns.isEmpty(), path.at()));
            }
        }
    }
}
