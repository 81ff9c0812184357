package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.GoGlob;
import dev.pregen.formats.GoPath;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.Slice;
import dev.pregen.gotemplate.Slugs;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The git generator, of directories or of files. It parses each file once, however often a matrix asks. */
final class GitGenerator {
    private final SetRenderer renderer;
    private final GeneratorInputs inputs;
    private final Map<List<String>, Repository> repositories = new HashMap<>();

    private record Repository(
            GitFiles files,
            Map<List<Node>, List<String>> folders,
            Map<List<Node>, List<String>> paths,
            Map<String, List<Node>> contents) {}

    GitGenerator(SetRenderer renderer, GeneratorInputs inputs) {
        this.renderer = renderer;
        this.inputs = inputs;
    }

    List<Dict> parameters(Mapping generator) {
        List<Node> directories = generator.list("directories");
        List<Node> files = generator.list("files");
        if (generator.text("repoURL").isEmpty() || (directories.isEmpty() && files.isEmpty())) {
            throw Generators.failure(generator, "a git generator takes a repoURL, and directories or files", "");
        }
        for (Node entry : directories.isEmpty() ? files : directories) {
            if (entry.text("path").contains("{{")) {
                throw Generators.failure(
                        entry,
                        "nothing has filled in the template in this path, so it fits no file",
                        "write {{.name}} with goTemplate: true, and {{name}} without");
            }
        }
        Repository repository = repositories.computeIfAbsent(
                List.of(generator.text("repoURL"), generator.text("revision")), unused -> open(generator));
        List<Dict> sets = new ArrayList<>();
        if (!directories.isEmpty()) {
            for (String folder : repository
                    .folders()
                    .computeIfAbsent(
                            directories,
                            unused -> chosen(repository.files().folders(), directories, GitGenerator::folderPattern))) {
                sets.add(withPath(new Dict(), generator, folder, ""));
                Generators.checkCount(sets.size(), generator);
            }
            return sets;
        }
        for (String file : repository
                .paths()
                .computeIfAbsent(
                        files, unused -> chosen(repository.files().files(), files, GitGenerator::filePattern))) {
            for (Node content : repository
                    .contents()
                    .computeIfAbsent(file, unused -> contents(repository.files().read(file)))) {
                sets.add(withPath(parametersIn(content), generator, GoPath.dir(file), GoPath.base(file)));
                Generators.checkCount(sets.size(), generator);
            }
        }
        return sets;
    }

    private Repository open(Mapping generator) {
        String url = generator.text("repoURL");
        String revision = generator.text("revision");
        GitFiles files = inputs.repository(generator.find("repoURL"), revision)
                .orElseThrow(() ->
                        new Generators.OutOfReach("its git generator reads another repository", Optional.of(url)));
        return new Repository(files, new HashMap<>(), new HashMap<>(), new HashMap<>());
    }

    /** An exclusion wins, wherever it stands. */
    private List<String> chosen(List<String> paths, List<Node> entries, Function<Node, Predicate<String>> pattern) {
        List<Predicate<String>> included = new ArrayList<>();
        List<Predicate<String>> excluded = new ArrayList<>();
        for (Node entry : entries) {
            renderer.engine().spend(paths.size() / 64, entry.at());
            (entry.isTrue("exclude") ? excluded : included).add(pattern.apply(entry));
        }
        return paths.stream()
                .filter(path -> fitsAny(included, path) && !fitsAny(excluded, path))
                .toList();
    }

    private static boolean fitsAny(List<Predicate<String>> patterns, String path) {
        for (Predicate<String> pattern : patterns) {
            if (pattern.test(path)) {
                return true;
            }
        }
        return false;
    }

    /** Go's path.Match, in which a wildcard stays within one name. Argo CD does not list hidden folders. */
    private static Predicate<String> folderPattern(Node entry) {
        String[] parts = entry.text("path").split("/", -1);
        String start = fixedStart(entry.text("path"));
        return path -> {
            if (!path.startsWith(start)) {
                return false;
            }
            String[] names = path.split("/", -1);
            return names.length == parts.length
                    && IntStream.range(0, names.length)
                            .allMatch(i -> !names[i].startsWith(".") && GoGlob.matches(parts[i], names[i]));
        };
    }

    /** A pathspec of {@code git ls-files}: a wildcard crosses folders, and a folder stands for all that is in it. */
    private static Predicate<String> filePattern(Node entry) {
        String written = entry.text("path");
        String clean = GoPath.clean(written);
        if (written.isEmpty() || clean.startsWith("/") || (clean + "/").startsWith("../")) {
            throw Generators.failure(
                    entry,
                    "the path " + Node.of(written) + " is not inside the repository",
                    "write it from the repository's root, without a leading /");
        } else if (written.startsWith(":")
                || Stream.of("[:", "[]", "[!]", "[^]").anyMatch(written::contains)) {
            throw new Problem(
                    InputCode.TEMPLATE_UNSUPPORTED,
                    entry.at(),
                    "pregen does not support the pathspec " + Node.of(written),
                    "use *, ? and [a-z], and exclude: true");
        }
        String folder = clean.equals(".") ? "" : clean + "/";
        String glob = (written.endsWith("/") ? folder : clean).replace("[!", "[^");
        String start = fixedStart(glob);
        return path -> path.startsWith(folder)
                || (path.startsWith(start) && (path.equals(written) || GoGlob.matches(glob, path)));
    }

    private static String fixedStart(String pattern) {
        return pattern.split("[*?\\[\\\\]", 2)[0];
    }

    private static List<Node> contents(Source file) {
        Node root;
        try {
            root = Yaml.parse(file);
        } catch (YamlException malformed) {
            throw new Problem(Diagnostic.of(malformed));
        }
        List<Node> contents = root instanceof Sequence list ? list.items() : List.of(root);
        for (Node content : contents) {
            if (!(content instanceof Mapping || content instanceof Null)) {
                throw Generators.failure(
                        content,
                        "a git generator reads this file, and needs a map or a list of maps, not " + content.typeName(),
                        "if the file is not meant, narrow the generator's path: its * also matches /");
            }
        }
        return contents;
    }

    private Dict parametersIn(Node content) {
        Dict nested = renderer.parameters(content);
        if (renderer.isGo()) {
            return nested;
        }
        Dict flat = new Dict();
        SetRenderer.flattened(nested).forEach((key, value) -> flat.put(key, SetRenderer.asText(value)));
        return flat;
    }

    /** The file's name is "" for a directory. */
    private Dict withPath(Dict set, Mapping generator, String folder, String file) {
        String prefix = generator.text("pathParamPrefix");
        List<String> segments = List.of(folder.split("/", -1));
        Dict path = new Dict()
                .put("basename", GoPath.base(folder))
                .put("basenameNormalized", Slugs.normalize(GoPath.base(folder)));
        if (!file.isEmpty()) {
            path.put("filename", file).put("filenameNormalized", Slugs.normalize(file));
        }
        if (renderer.isGo()) {
            path.put("path", folder).put("segments", Slice.given(Slice.Kind.STRINGS, segments));
            set.put(prefix.isEmpty() ? "path" : prefix, prefix.isEmpty() ? path : new Dict().put("path", path));
        } else {
            String name = prefix.isEmpty() ? "path" : prefix + ".path";
            set.put(name, folder);
            path.entries().forEach((key, value) -> set.put(name + "." + key, value));
            for (int i = 0; i < segments.size(); i++) {
                set.put(name + "[" + i + "]", segments.get(i));
            }
        }
        return renderer.withValues(set, generator);
    }
}
