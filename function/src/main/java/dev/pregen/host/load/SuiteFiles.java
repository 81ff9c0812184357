package dev.pregen.host.load;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.suite.Setting;
import dev.pregen.suite.Suite;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds Kyverno's test files, and reads what they name. Their paths are relative to their own folder. */
public final class SuiteFiles implements Suite.Attachments {
    private final UserPath folder;
    private final Function<UserPath, List<Setting>> settings;
    private final ProcessContext process;
    private final Map<String, List<Resource>> read = new HashMap<>();

    private SuiteFiles(UserPath folder, Function<UserPath, List<Setting>> settings, ProcessContext process) {
        this.folder = folder;
        this.settings = settings;
        this.process = process;
    }

    /** The suites of the files with a name under a folder, or of a file itself. Finding none is a {@link Problem}. */
    public static List<Suite> under(
            UserPath place, String fileName, Function<UserPath, List<Setting>> settings, ProcessContext process) {
        List<Suite> suites = new ArrayList<>();
        for (FileWalk.Found file : FileWalk.under(place)) {
            if (file.inFolder() && !file.path().name().replaceFirst(".*/", "").equals(fileName)) {
                continue;
            }
            UserPath folder = file.path().parent();
            List<Node> tests = documents(file);
            if (tests.isEmpty()) {
                throw new Problem(
                        ReportCode.INVALID_TEST,
                        Position.NONE,
                        file.path().name() + " is empty",
                        "write a Test in it, or delete it");
            }
            for (int i = 0; i < tests.size(); i++) {
                suites.add(new Suite(
                        file.path().name() + (tests.size() > 1 ? " #" + (i + 1) : ""),
                        tests.get(i),
                        new SuiteFiles(folder, settings, process)));
            }
        }
        if (suites.isEmpty()) {
            throw new Problem(
                    ReportCode.INVALID_TEST,
                    Position.NONE,
                    "there is no " + fileName + " under " + place.name(),
                    "name another folder, or another file name with --file-name");
        }
        return suites;
    }

    private static List<Node> documents(FileWalk.Found file) {
        try {
            return Yaml.read(file.path().source()).stream()
                    .filter(document -> !document.isEmpty())
                    .map(Document::root)
                    .toList();
        } catch (YamlException unreadable) {
            throw new Problem(Diagnostic.of(unreadable));
        }
    }

    @Override
    public List<Resource> resources(Text path) {
        return read.computeIfAbsent(path.value(), key -> Loader.resources(place(path), process));
    }

    @Override
    public Node document(Text path) {
        List<Node> documents = FileWalk.under(place(path)).stream()
                .flatMap(file -> documents(file).stream())
                .toList();
        return documents.size() == 1 ? documents.get(0) : Null.NULL;
    }

    @Override
    public List<Setting> settings() {
        return settings.apply(folder);
    }

    private UserPath place(Text path) {
        if (path.value().contains("://")) {
            throw new Problem(
                    ReportCode.INVALID_TEST,
                    path.at(),
                    "pregen opens no connection, so it cannot read " + path.value(),
                    "keep a copy beside the test");
        }
        return folder.child(path);
    }
}
