package dev.pregen.host.input;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.FluxVariables;
import dev.pregen.config.Option;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Inputs;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads inputs from files, folders and stdin. A file that is needed twice is read once: it may be a pipe. */
public final class InputFiles {
    private final ProcessContext process;
    private final Map<Path, Read> files = new HashMap<>();
    private @Nullable Read stdin;

    /**
     * The inputs of a stateless run.
     *
     * @param entries the resources again, with their text
     * @param warnings what there is to say about the files
     * @param passedOver the files that may have lost their manifests
     * @param byFile the resources and the context that each file or built folder gave
     */
    public record Loaded(
            Inputs inputs,
            List<ManifestReader.Entry> entries,
            List<Diagnostic> warnings,
            List<PassedOver> passedOver,
            Map<Path, List<Resource>> byFile) {}

    /** What one file or stdin gave. */
    private record Read(
            String name,
            List<ManifestReader.Entry> entries,
            List<Diagnostic> diagnostics,
            Optional<PassedOver> passedOver,
            boolean pipe) {}

    public InputFiles(ProcessContext process) {
        this.process = process;
    }

    /** Reads every folder as files. Throws a {@link Problem} with every file that cannot be read. */
    public static Loaded load(InputPaths request, ProcessContext process) {
        return new InputFiles(process).load(new InputListing(request, false), Map.of(), Set.of());
    }

    /** The resources under a path that is no input of a render. Warnings go straight to the user. */
    public static List<Resource> resources(UserPath path, ProcessContext process) {
        Loaded loaded = load(InputPaths.ofContext(path), process);
        List<Diagnostic> warnings = new ArrayList<>(loaded.warnings());
        for (PassedOver file : loaded.passedOver()) {
            if (file.at().known()) {
                warnings.add(file.warning(ReadingRules.NONE));
            }
        }
        process.tell(warnings);
        return loaded.inputs().context();
    }

    /**
     * Throws a {@link Problem} with every file that cannot be read.
     *
     * @param built what each of the listing's buildables gave, by its key
     * @param patches files that hold no resources, if they were found in a folder
     */
    public Loaded load(InputListing listing, Map<List<Object>, Manifests> built, Set<Path> patches) {
        InputPaths request = listing.request;
        Gathering gathering = new Gathering(request, built, patches);
        List<Resource> policies = new ArrayList<>();
        for (Resource policy : request.inline()) {
            policies.add(request.rules().variables().applyTo(policy));
        }
        policies.addAll(resources(gathering.entries(listing.policies, true)));
        gathering.byFile.clear();
        List<Resource> context = resources(gathering.entries(listing.context, true));
        Optional<Requester> requester = Optional.empty();
        if (request.userInfo().isPresent()) {
            requester = Optional.of(Requester.of(single(request.userInfo().get())));
        }
        List<ManifestReader.Entry> entries = gathering.entries(listing.resources, false);
        List<Diagnostic> diagnostics = new ArrayList<>(listing.problems);
        for (Read read : gathering.reads) {
            diagnostics.addAll(read.diagnostics());
        }
        gathering.passedOver.addAll(listing.misnamed);
        warnOfUnusedSet(entries, request, diagnostics);
        if (Diagnostic.anyError(diagnostics)) {
            throw new Problem(diagnostics);
        }
        if (request.out().isPresent()) {
            refuseEmptyPipes(gathering.reads, request.out().get());
        }
        List<Resource> resources = new ArrayList<>(entries.size());
        for (ManifestReader.Entry entry : entries) {
            // kpt keeps its own records in every package, and they are not meant to trigger anything.
            (HostKeys.isKptFile(entry.resource().body()) ? context : resources).add(entry.resource());
        }
        Inputs inputs = new Inputs(
                request.set(),
                request.options(),
                resources,
                context,
                policies,
                requester,
                Optional.empty(),
                request.destination());
        return new Loaded(inputs, entries, diagnostics, List.copyOf(gathering.passedOver), gathering.byFile);
    }

    /** Collects the entries of one request. */
    private final class Gathering {
        final List<Read> reads = new ArrayList<>();
        final Set<PassedOver> passedOver = new LinkedHashSet<>();
        final Map<Path, List<Resource>> byFile = new LinkedHashMap<>();
        private final Set<Read> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final FluxVariables variables;
        private final String defaultNamespace;
        private final Map<List<Object>, Manifests> built;
        private final Set<Path> patches;

        Gathering(InputPaths request, Map<List<Object>, Manifests> built, Set<Path> patches) {
            this.variables = request.rules().variables();
            this.defaultNamespace = request.options().text(Option.DEFAULT_NAMESPACE);
            this.built = built;
            this.patches = patches;
        }

        /** @param required whether every file is there to be read, as policies and context are */
        List<ManifestReader.Entry> entries(List<InputListing.Item> items, boolean required) {
            List<ManifestReader.Entry> entries = new ArrayList<>();
            for (InputListing.Item item : items) {
                if (item instanceof InputListing.Built folder) {
                    int before = entries.size();
                    Manifests manifests =
                            requireNonNull(built.get(folder.folder().key()));
                    manifests.passedOver().forEach(file -> passedOver.add(required ? file.required() : file));
                    for (ManifestReader.Entry entry : filled(manifests.entries())) {
                        entries.add(placed(entry, folder.folder()).from(ManifestReader.Origin.BUILD));
                    }
                    byFile.put(folder.folder().folder().real(), resources(entries.subList(before, entries.size())));
                } else if (!(item instanceof InputListing.Stored stored)) {
                    entries.addAll(take(stdin(), required));
                } else if (!stored.file().inFolder()
                        || !patches.contains(stored.file().real())) {
                    List<ManifestReader.Entry> own =
                            take(file(stored.file()), required || !stored.file().inFolder());
                    byFile.put(stored.file().real(), resources(own));
                    entries.addAll(own);
                }
            }
            return entries;
        }

        /** Helm leaves it to the applier to put what names no namespace into that of the release. */
        private ManifestReader.Entry placed(ManifestReader.Entry entry, Buildable folder) {
            String namespace =
                    folder.release().map(Buildable.Release::namespace).orElse(defaultNamespace);
            return entry.resource().namespace().isEmpty() && !namespace.equals(defaultNamespace)
                    ? entry.with(entry.resource().in(namespace))
                    : entry;
        }

        private List<ManifestReader.Entry> take(Read read, boolean required) {
            // Resources that are piped in may be none: the pipeline judges a run that has no resource.
            if (read.passedOver().isPresent() && (required || !read.pipe())) {
                passedOver.add(
                        required
                                ? read.passedOver().get().required()
                                : read.passedOver().get());
            }
            if (seen.add(read)) {
                reads.add(read);
            }
            return filled(read.entries());
        }

        private List<ManifestReader.Entry> filled(List<ManifestReader.Entry> entries) {
            return variables.values().isEmpty()
                    ? entries
                    : entries.stream()
                            .map(entry -> entry.with(variables.applyTo(entry.resource())))
                            .toList();
        }
    }

    private static void refuseEmptyPipes(List<Read> reads, UserPath out) {
        for (Read read : reads) {
            if (read.pipe() && read.entries().isEmpty()) {
                throw new Problem(
                        InputCode.EMPTY_PIPE,
                        Position.NONE,
                        read.name() + " has no resource, as when the command before a pipe fails, and that would prune "
                                + out.name(),
                        "see whether that command failed");
            }
        }
    }

    private static void warnOfUnusedSet(
            List<ManifestReader.Entry> entries, InputPaths request, List<Diagnostic> diagnostics) {
        for (ManifestReader.Entry entry : entries) {
            Resource resource = entry.resource();
            if (resource.type().equals(PolicySet.TYPE)
                    && !resource.name().equals(request.set())
                    && request.set().equals(PolicySet.DEFAULT_NAME)) {
                diagnostics.add(Diagnostic.of(
                                InputCode.UNUSED_POLICY_SET,
                                resource.at(),
                                resource.id() + " is among the resources, where it has no effect",
                                "pass it with --config")
                        .scopedTo(resource.name()));
            }
        }
    }

    /** The one document of a file. */
    Node single(UserPath place) {
        if (!place.isStdin() && Files.isDirectory(place.path())) {
            throw new Problem(InputCode.INVALID_PATH, place.at(), place.name() + " is a folder", "name a file");
        }
        Source source = place.isStdin()
                ? process.readInput()
                : source(FileTree.under(place, Set.of()).get(0));
        List<Document> documents = Yaml.read(source).stream()
                .filter(document -> !document.isEmpty())
                .toList();
        if (documents.size() > 1) {
            throw new Problem(
                    InputCode.INVALID_CONFIG,
                    documents.get(1).root().at(),
                    "this file must hold one document",
                    "to run several policies, list them in a PolicySet");
        }
        return documents.isEmpty() ? Null.NULL : documents.get(0).root();
    }

    private Read stdin() {
        if (stdin == null) {
            List<Diagnostic> diagnostics = new ArrayList<>();
            List<ManifestReader.Entry> entries = new ArrayList<>();
            Source source = process.readInput();
            for (ManifestReader.Entry entry : ManifestReader.read(source, false, diagnostics::add)) {
                entries.add(entry.from(ManifestReader.Origin.STDIN));
            }
            stdin = new Read(
                    "stdin",
                    entries,
                    diagnostics,
                    entries.isEmpty() ? BrokenFiles.check(Path.of("stdin"), source) : Optional.empty(),
                    true);
        }
        return stdin;
    }

    private Read file(FileTree.Found file) {
        Read read = files.get(file.real());
        if (read == null) {
            List<Diagnostic> diagnostics = new ArrayList<>();
            List<ManifestReader.Entry> entries = List.of();
            Optional<PassedOver> passedOver = Optional.empty();
            boolean pipe = false;
            try {
                Source source = source(file);
                entries = ManifestReader.read(source, file.inFolder(), diagnostics::add);
                if (entries.isEmpty() && !file.real().equals(Path.of("/dev/null"))) {
                    pipe = !Files.isRegularFile(file.real());
                    passedOver = BrokenFiles.check(pipe ? Path.of("pipe") : file.real(), source);
                }
            } catch (YamlException undecodable) {
                diagnostics.add(Diagnostic.of(undecodable));
            } catch (Problem unreadable) {
                diagnostics.addAll(unreadable.diagnostics());
            }
            read = new Read(file.name(), entries, diagnostics, passedOver, pipe);
            files.put(file.real(), read);
        }
        return read;
    }

    private static Source source(FileTree.Found file) {
        return Source.decode(file.name(), InputBytes.file(file.real(), file.name()));
    }

    private static List<Resource> resources(List<ManifestReader.Entry> entries) {
        List<Resource> resources = new ArrayList<>(entries.size());
        for (ManifestReader.Entry entry : entries) {
            resources.add(entry.resource());
        }
        return resources;
    }
}
