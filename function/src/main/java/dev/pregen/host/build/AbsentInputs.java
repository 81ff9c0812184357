package dev.pregen.host.build;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.Buildable;
import dev.pregen.host.input.InputListing;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.ReadingRules;
import dev.pregen.host.input.UserPath;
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
    private final Map<Path, Checkout> checkouts = new HashMap<>();

    AbsentInputs(ProcessContext process) {
        this.process = process;
    }

    /** For what a folder, a chart or the output would hold. A kustomization names its files, so its build fails without one. */
    List<Diagnostic> warnings(InputPaths request, InputListing listing) {
        List<Checkout.Absent> missed = new ArrayList<>();
        for (Checkout.Absent absent : absent(request)) {
            if (absent.reason() == Checkout.Reason.UNKNOWN
                    || wouldBeRead(absent.path(), request.rules(), listing)
                    || request.out()
                            .filter(out -> overlap(out.real(), absent.path()))
                            .isPresent()) {
                missed.add(absent);
            }
        }
        return warnings(missed, request.rules());
    }

    /** For the paths that a request or its kustomizations name, once those have failed to be read or built. */
    List<Diagnostic> causes(InputPaths request, InputListing listing) {
        List<UserPath> named = named(request);
        listing.buildables().forEach(built -> named.addAll(new KustomizeGraph(built.folder(), listing.outs()).named()));
        List<Path> paths = named.stream().map(UserPath::real).toList();
        return warnings(
                absent(request).stream()
                        .filter(absent -> absent.reason() != Checkout.Reason.UNKNOWN)
                        .filter(absent -> paths.stream()
                                .anyMatch(path -> path.startsWith(absent.path())
                                        || (absent.path().startsWith(path) && !Files.exists(path))))
                        .toList(),
                request.rules());
    }

    private static boolean overlap(Path a, Path b) {
        return a.startsWith(b) || b.startsWith(a);
    }

    private static List<UserPath> named(InputPaths request) {
        List<UserPath> named = new ArrayList<>(request.resources());
        named.addAll(request.policies());
        named.addAll(request.context());
        return named;
    }

    private Set<Checkout.Absent> absent(InputPaths request) {
        Set<Checkout.Absent> absent = new LinkedHashSet<>();
        for (UserPath path : named(request)) {
            Optional<Boundary> repository = path.isStdin() ? Optional.empty() : Boundary.repository(path.real());
            Optional<Boundary> top = repository.isPresent() ? repository : path.boundary();
            if (top.isPresent()) {
                if (!checkouts.containsKey(top.get().root())) {
                    checkouts.put(top.get().root(), Checkout.of(top.get().root(), process));
                }
                absent.addAll(requireNonNull(checkouts.get(top.get().root())).absent());
            }
        }
        return absent;
    }

    private static boolean wouldBeRead(Path absent, ReadingRules rules, InputListing listing) {
        for (Buildable built : listing.buildables()) {
            Path chart = built.folder().real();
            if (built.release().isPresent()
                    && Stream.of("templates", "charts", "crds", "values.yaml")
                            .map(chart::resolve)
                            .anyMatch(absent::startsWith)) {
                return true;
            }
        }
        for (Path path = absent; path != null; path = path.getParent()) {
            if (Files.exists(path)) {
                return listing.entered().contains(path);
            } else if (String.valueOf(path.getFileName()).startsWith(".")
                    || rules.excludes(path)
                    || listing.outs().contains(path)) {
                return false;
            }
        }
        return false;
    }

    /** One for each submodule, and for each topmost folder or file that is missing. */
    private static List<Diagnostic> warnings(List<Checkout.Absent> missed, ReadingRules rules) {
        Set<Diagnostic> warnings = new LinkedHashSet<>();
        for (Checkout.Absent absent : missed) {
            Path top = absent.path();
            while (top.getParent() != null && !Files.exists(top.getParent())) {
                top = top.getParent();
            }
            String name = rules.nameOf(top, top.toString());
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
