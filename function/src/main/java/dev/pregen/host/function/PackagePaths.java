package dev.pregen.host.function;

import dev.pregen.krm.HostKeys;
import dev.pregen.output.Layout;
import dev.pregen.yaml.Node;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Where the items of a package are. kpt gives each its path within its own package, which may be a subpackage. */
final class PackagePaths {
    /** The annotation that makes a file the configuration of a function. */
    static final String FUNCTION = "config.kubernetes.io/function";

    private final String ownPackage;
    private final String base;

    /** kpt fn eval names no package, but sends each Kptfile with its path from the root. */
    private final List<String> subpackages;

    PackagePaths(List<Node> items, Node functionConfig) {
        // kpt shows a package the items of its subpackages too. Its own has the shortest path.
        String shortest = packageOf(functionConfig);
        for (Node item : items) {
            String path = packageOf(item);
            shortest = !path.isEmpty() && (shortest.isEmpty() || path.length() < shortest.length()) ? path : shortest;
        }
        this.ownPackage = shortest;
        this.subpackages = items.stream()
                .map(HostKeys::path)
                .filter(path -> path.endsWith("/Kptfile"))
                .map(Layout::folderOf)
                .toList();
        boolean declared =
                shortest.isEmpty() && ResourceList.annotations(functionConfig).has(FUNCTION);
        this.base =
                declared ? Layout.folderOf(HostKeys.path(functionConfig)).replaceFirst("(^|/)functions/$", "$1") : "";
    }

    private static String packageOf(Node item) {
        return ResourceList.annotations(item).text(HostKeys.PACKAGE_PATH);
    }

    /** Where a PolicySet's paths start. kustomize fn run shows a function only what is in the folder that declares it. */
    String base() {
        return base;
    }

    /** The folder of the generated files. */
    String output() {
        return base + "generated/";
    }

    /** An item's path from the root of the package that is rendered, or "". */
    String of(Node item) {
        String path = HostKeys.path(item);
        return hasOwnRoot(item) ? packageOf(item).substring(ownPackage.length() + 1) + "/" + path : path;
    }

    /** A path that is written from a folder, as a path from the root; nothing if it leads out of the package. */
    static Optional<String> resolve(String folder, String written) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + written).split("/", -1)) {
            if (written.startsWith("/") || (part.equals("..") && parts.pollLast() == null)) {
                return Optional.empty();
            }
            if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
                parts.add(part);
            }
        }
        return Optional.of(String.join("/", parts));
    }

    /** Whether kpt fn render is the host. No other says where the package is. */
    boolean isOfRender() {
        return !ownPackage.isEmpty();
    }

    /** Where the package is on the disk, as far as that can be told. kpt fn eval does not say, and mostly runs in it. */
    Optional<Path> folder(List<Node> items, Path working) {
        boolean here = !items.isEmpty()
                && items.stream()
                        .map(HostKeys::path)
                        .distinct()
                        .allMatch(path -> !path.isEmpty() && new File(working.toFile(), path).isFile());
        return isOfRender()
                ? Optional.of(new File(ownPackage).toPath())
                : Optional.of(working).filter(folder -> here);
    }

    boolean isInSubpackage(Node item) {
        return isOfRender() ? hasOwnRoot(item) : subpackages.stream().anyMatch(HostKeys.path(item)::startsWith);
    }

    private boolean hasOwnRoot(Node item) {
        String home = ownPackage.isEmpty() ? "" : packageOf(item);
        return home.startsWith("/", ownPackage.length()) && home.startsWith(ownPackage);
    }
}
