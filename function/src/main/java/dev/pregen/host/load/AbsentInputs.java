package dev.pregen.host.load;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Checkout;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Warns of the inputs that Git has not checked out. Each repository is looked at once. */
final class AbsentInputs {
    private final ProcessContext process;
    private final Map<Path, List<Checkout.Absent>> checkouts = new HashMap<>();

    AbsentInputs(ProcessContext process) {
        this.process = process;
    }

    /** For what a folder, a chart or the output would hold. A kustomization names its files, so its build fails without one. */
    List<Diagnostic> warnings(Loading cluster) {
        Request request = cluster.request;
        List<Checkout.Absent> missed = new ArrayList<>();
        Set<Checkout.Absent> all = absent(request);
        List<Path> searched = all.isEmpty() ? List.of() : cluster.searched();
        for (Checkout.Absent absent : all) {
            if (absent.reason() == Checkout.Reason.UNKNOWN
                    || searched.stream().anyMatch(folder -> overlap(folder, absent.path()))
                    || wouldBeRead(absent.path(), cluster)
                    || request.out()
                            .filter(out -> overlap(out.real(), absent.path()))
                            .isPresent()) {
                missed.add(absent);
            }
        }
        return warnings(missed, request);
    }

    /** For the paths that a request or its kustomizations name, once those have failed to be read or built. */
    List<Diagnostic> causes(Loading cluster) {
        Request request = cluster.request;
        List<UserPath> named = new ArrayList<>(request.paths(Unit.Role.values()));
        for (Buildable build : builds(cluster)) {
            if (build instanceof Buildable.Overlay overlay) {
                overlay.graph().named().forEach(path -> named.add(path.onDisk()));
            }
        }
        List<Path> paths = named.stream().map(UserPath::real).toList();
        return warnings(
                absent(request).stream()
                        .filter(absent -> absent.reason() != Checkout.Reason.UNKNOWN)
                        .filter(absent -> paths.stream()
                                .anyMatch(path -> path.startsWith(absent.path())
                                        || (absent.path().startsWith(path) && !Files.exists(path))))
                        .toList(),
                request);
    }

    private static boolean overlap(Path a, Path b) {
        return a.startsWith(b) || b.startsWith(a);
    }

    private Set<Checkout.Absent> absent(Request request) {
        Set<Checkout.Absent> absent = new LinkedHashSet<>();
        for (UserPath path : request.isPackage() ? List.<UserPath>of() : request.paths(Unit.Role.values())) {
            Optional<Boundary> repository = path.isStdin() ? Optional.empty() : DiskTree.DISK.repository(path.real());
            Optional<Boundary> top = repository.isPresent() ? repository : path.boundary();
            if (top.isPresent()) {
                absent.addAll(checkouts.computeIfAbsent(top.get().root(), root -> Checkout.absent(root, process)));
            }
        }
        return absent;
    }

    private static List<Buildable> builds(Loading cluster) {
        return Stream.concat(
                        cluster.builds().stream().map(Unit.Build::buildable),
                        cluster.readings().stream().flatMap(reading -> reading.build().stream()))
                .toList();
    }

    private static boolean wouldBeRead(Path absent, Loading cluster) {
        for (Buildable build : builds(cluster)) {
            if (build instanceof Buildable.Chart chart
                    && Stream.of("templates", "charts", "crds", "values.yaml")
                            .map(chart.files().folder().onDisk().real()::resolve)
                            .anyMatch(absent::startsWith)) {
                return true;
            } else if (build instanceof Buildable.Overlay overlay
                    && absent.startsWith(overlay.graph().folder().onDisk().real())
                    && !overlay.graph().folder().has(FileNames.KUSTOMIZATION)) {
                return true;
            }
        }
        for (Path path = absent; path != null; path = path.getParent()) {
            if (Files.exists(path)) {
                return cluster.listing.entered.contains(path);
            } else if (String.valueOf(path.getFileName()).startsWith(".")
                    || cluster.request.excludes(path)
                    || cluster.listing.outs.contains(path)) {
                return false;
            }
        }
        return false;
    }

    /** One for each submodule, and for each topmost folder or file that is missing. */
    private static List<Diagnostic> warnings(List<Checkout.Absent> missed, Request request) {
        Set<Diagnostic> warnings = new LinkedHashSet<>();
        for (Checkout.Absent absent : missed) {
            Path top = absent.path();
            while (top.getParent() != null && !Files.exists(top.getParent())) {
                top = top.getParent();
            }
            String name = request.nameOf(DiskTree.given(top, top.toString()));
            warnings.add(Diagnostic.of(
                            InputCode.NOT_CHECKED_OUT,
                            Position.NONE,
                            name + " " + absent.reason().words,
                            absent.reason().hint)
                    .scopedTo(name));
        }
        return new ArrayList<>(warnings);
    }
}
