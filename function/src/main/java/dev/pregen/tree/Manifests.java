package dev.pregen.tree;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a file, a pipe or a build gave.
 *
 * @param problems why some or all of it cannot be read
 * @param passedOver the files of it that gave less than they should
 */
public record Manifests(List<Entry> entries, List<Diagnostic> problems, List<PassedOver> passedOver) {
    public static final Manifests NONE = of(List.of());

    /** A resource, with the document that it was if it had one to itself. */
    public record Entry(Resource resource, @Nullable Document document) {
        /** The document is kept only as long as it still says the same. */
        @SuppressWarnings("ReferenceEquality") // Comparing the trees would cost as much as reading them.
        public Entry with(Resource other) {
            return other == resource ? this : new Entry(other, other.body() == resource.body() ? document : null);
        }
    }

    public static Manifests of(List<Resource> resources) {
        return new Manifests(
                resources.stream().map(resource -> new Entry(resource, null)).toList(), List.of(), List.of());
    }

    public static Manifests failed(List<Diagnostic> problems) {
        return new Manifests(List.of(), problems, List.of());
    }

    /** What a reader gives, or why it failed. */
    public static Manifests attempt(Supplier<Manifests> reader) {
        try {
            return reader.get();
        } catch (YamlException undecodable) {
            return failed(List.of(Diagnostic.of(undecodable)));
        } catch (Problem unreadable) {
            return failed(unreadable.diagnostics());
        }
    }

    /** The same with each resource as a function gives it. */
    public Manifests map(UnaryOperator<Resource> change) {
        return new Manifests(
                entries.stream()
                        .map(entry -> entry.with(change.apply(entry.resource())))
                        .toList(),
                problems,
                passedOver);
    }

    public Manifests only(Predicate<Resource> kept) {
        return new Manifests(
                entries.stream().filter(entry -> kept.test(entry.resource())).toList(), problems, passedOver);
    }

    public static Manifests joined(List<Manifests> parts) {
        return new Manifests(
                parts.stream().flatMap(part -> part.entries.stream()).toList(),
                parts.stream().flatMap(part -> part.problems.stream()).toList(),
                parts.stream().flatMap(part -> part.passedOver.stream()).toList());
    }

    /** Reads a file. One that was found in a folder, and not named, may be some other tool's. */
    public static Manifests read(UserPath file, Source source, boolean inFolder) {
        List<Diagnostic> problems = new ArrayList<>();
        List<Entry> entries = ManifestReader.read(source, inFolder, problems::add);
        return new Manifests(
                entries,
                problems,
                entries.isEmpty() ? BrokenFiles.check(file, source).stream().toList() : List.of());
    }

    public List<Resource> resources() {
        return entries.stream().map(Entry::resource).toList();
    }
}
