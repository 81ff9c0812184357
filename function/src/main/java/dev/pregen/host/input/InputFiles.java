package dev.pregen.host.input;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the inputs of a request from files, folders and stdin. */
public final class InputFiles {
    private final ProcessContext process;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Map<Path, List<ManifestReader.Entry>> files = new HashMap<>();
    private final List<String> emptyPipes = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private @Nullable List<ManifestReader.Entry> stdin;

    /**
     * The inputs of a stateless run.
     *
     * @param entries the resources again, with their text
     * @param warnings what there is to say about the files
     * @param passedOver the files in which no manifest was found
     */
    public record Loaded(
            Inputs inputs, List<ManifestReader.Entry> entries, List<Diagnostic> warnings, List<String> passedOver) {}

    InputFiles(ProcessContext process) {
        this.process = process;
    }

    /** Throws a {@link Problem} with every file that cannot be read. */
    public static Loaded load(InputPaths request, ProcessContext process) {
        return new InputFiles(process).load(request);
    }

    /** The resources under a path that is no input of a render. Warnings go straight to the user. */
    public static List<Resource> resources(UserPath path, ProcessContext process) {
        InputFiles files = new InputFiles(process);
        List<Resource> resources = resources(files.read(List.of(path), Set.of()));
        files.requireNoError();
        process.tell(files.diagnostics);
        return resources;
    }

    private void requireNoError() {
        if (Diagnostic.anyError(diagnostics)) {
            throw new Problem(diagnostics);
        }
    }

    private Loaded load(InputPaths request) {
        Set<Path> output = new HashSet<>();
        if (request.out().isPresent()) {
            output.add(request.out().get().real());
            refuseInputsIn(request.out().get(), request);
        }
        List<Resource> policies = new ArrayList<>(request.inline());
        policies.addAll(resources(read(request.policies(), output)));
        List<Resource> context = resources(read(request.context(), output));
        Set<Path> notResources = new HashSet<>(output);
        for (UserPath place : request.context()) {
            notResources.add(place.real());
        }
        Optional<Requester> requester = Optional.empty();
        if (request.userInfo().isPresent()) {
            notResources.add(request.userInfo().get().real());
            requester = Optional.of(Requester.of(single(request.userInfo().get())));
        }
        List<ManifestReader.Entry> entries = read(request.resources(), notResources);
        warnOfUnusedSet(entries, request);
        if (request.out().isPresent() && !emptyPipes.isEmpty() && !Diagnostic.anyError(diagnostics)) {
            throw new Problem(
                    InputCode.EMPTY_PIPE,
                    Position.NONE,
                    emptyPipes.get(0)
                            + " has no resource, as when the command before a pipe fails, and that would prune "
                            + request.out().get().name(),
                    "see whether that command failed");
        }
        requireNoError();
        return new Loaded(
                new Inputs(
                        request.set(),
                        request.options(),
                        resources(entries),
                        context,
                        policies,
                        requester,
                        Optional.empty()),
                entries,
                List.copyOf(diagnostics),
                List.copyOf(passedOver));
    }

    private static void refuseInputsIn(UserPath out, InputPaths request) {
        if (out.name().equals("-")) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    out.at(),
                    "--out takes a folder, not -",
                    "without --out, the result goes to stdout");
        }
        for (List<UserPath> role : List.of(request.resources(), request.policies(), request.context())) {
            for (UserPath input : role) {
                if (input.isWithin(out)) {
                    throw new Problem(
                            InputCode.INVALID_PATH,
                            input.at(),
                            "the input " + input.name() + " is within the output folder " + out.name()
                                    + ", which is never read as input",
                            "give the output a folder of its own, such as "
                                    + out.name().replaceAll("/$", "") + "/generated");
                }
            }
        }
    }

    private void warnOfUnusedSet(List<ManifestReader.Entry> entries, InputPaths request) {
        for (ManifestReader.Entry entry : entries) {
            Resource resource = entry.resource();
            if (resource.type().equals(PolicySet.TYPE)
                    && !resource.name().equals(request.set())
                    && request.set().equals(PolicySet.DEFAULT_NAME)) {
                diagnostics.add(Diagnostic.of(
                        InputCode.UNUSED_POLICY_SET,
                        resource.at(),
                        resource.id() + " is among the resources, where it has no effect",
                        "pass it with --config"));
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

    private List<ManifestReader.Entry> read(List<UserPath> places, Set<Path> leftOut) {
        List<ManifestReader.Entry> entries = new ArrayList<>();
        Set<Path> taken = new HashSet<>();
        for (UserPath place : places) {
            try {
                if (place.isStdin()) {
                    entries.addAll(taken.add(place.path()) ? stdin() : List.of());
                    continue;
                }
                for (FileTree.Found file : FileTree.under(place, leftOut)) {
                    entries.addAll(taken.add(file.real()) ? file(file) : List.of());
                }
            } catch (Problem problem) {
                diagnostics.addAll(problem.diagnostics());
            }
        }
        return entries;
    }

    private List<ManifestReader.Entry> stdin() {
        if (stdin == null) {
            stdin = ManifestReader.read(process.readInput(), false, diagnostics::add).stream()
                    .map(ManifestReader.Entry::piped)
                    .toList();
            if (stdin.isEmpty()) {
                emptyPipes.add("stdin");
            }
        }
        return stdin;
    }

    /** A file that plays two roles is read once: it may be a pipe. */
    private List<ManifestReader.Entry> file(FileTree.Found file) {
        List<ManifestReader.Entry> entries = files.get(file.real());
        if (entries == null) {
            try {
                entries = ManifestReader.read(source(file), file.inFolder(), diagnostics::add);
            } catch (YamlException undecodable) {
                diagnostics.add(Diagnostic.of(undecodable));
                entries = List.of();
            }
            files.put(file.real(), entries);
            if (entries.isEmpty()) {
                passedOver.add(file.name());
            }
            if (entries.isEmpty()
                    && !Files.isRegularFile(file.real())
                    && !file.real().equals(Path.of("/dev/null"))) {
                emptyPipes.add(file.name());
            }
        }
        return entries;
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
