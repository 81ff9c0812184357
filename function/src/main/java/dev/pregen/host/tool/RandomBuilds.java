package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.process.InputBytes;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * Finds the values that a chart makes at random, and all that it works out from them, by building it twice. A chart
 * that names none of Helm's functions for that is built once.
 */
final class RandomBuilds {
    private static final List<String> RANDOM = List.of(
            "randAlpha",
            "randNumeric",
            "randAscii",
            "randBytes",
            "randInt",
            "uuidv4",
            "shuffle",
            "genPrivateKey",
            "genCA",
            "genSelfSignedCert",
            "genSignedCert",
            "htpasswd",
            "bcrypt",
            "encryptAES");

    /** These give a map in the order of chance. */
    private static final Pattern UNORDERED = inAction("keys|values");

    private static final Pattern NOW = inAction("now");
    private static final int LARGEST_ARCHIVE = 64 << 20;

    private RandomBuilds() {}

    /** The function, and not the word in a sentence or the name of a field. */
    private static Pattern inAction(String functions) {
        return Pattern.compile("\\{\\{[^}]{0,500}?(?<![\\w.$\"/])(" + functions + ")[\\s.|)}]");
    }

    static Manifests of(Buildable.Chart chart, Supplier<Manifests> build) {
        List<UserPath> files = new ArrayList<>(chart.files().files().values());
        files.addAll(chart.release().values());
        return of(
                files,
                chart.release().more().toString(),
                !chart.offline() && !chart.files().remote().isEmpty(),
                build);
    }

    static Manifests of(Buildable.Overlay overlay, Supplier<Manifests> build) {
        KustomizeGraph graph = overlay.graph();
        return overlay.helm().isEmpty()
                ? build.get()
                : of(
                        graph.named().stream()
                                .filter(path -> path.isFile() && path.isInside())
                                .toList(),
                        graph.edited().toString(),
                        !overlay.offline() && graph.remote().stream().anyMatch(graph::isChart),
                        build);
    }

    /** The function tpl makes a template of any file or value. What a fetched chart calls cannot be seen here. */
    private static Manifests of(List<UserPath> files, String values, boolean fetches, Supplier<Manifests> build) {
        Manifests first = build.get();
        long second = System.currentTimeMillis() / 1000;
        boolean random = false;
        boolean timed = fetches;
        for (String text : Stream.concat(Stream.of(values), files.stream().map(RandomBuilds::text))
                .toList()) {
            random = random
                    || RANDOM.stream().anyMatch(text::contains)
                    || UNORDERED.matcher(text).find();
            timed = timed || NOW.matcher(text).find();
        }
        if (timed) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis((second + 1) * 1000 - System.currentTimeMillis()));
        }
        return random || timed ? marked(first, build.get()) : first;
    }

    private static String text(UserPath file) {
        byte[] bytes = InputBytes.file(file.onDisk().path(), file.name());
        if (!file.fileName().endsWith(".tgz")) {
            return new String(bytes, ISO_8859_1);
        }
        try (InputStream archive = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            return new String(archive.readNBytes(LARGEST_ARCHIVE), ISO_8859_1);
        } catch (IOException broken) {
            // Helm has not needed it, or it would have failed.
            return "";
        }
    }

    /** The first build, marked where the second differs. Objects whose names differ are paired in their order. */
    static Manifests marked(Manifests first, Manifests second) {
        Map<ResourceId, Deque<Mapping>> byId = new HashMap<>();
        first.resources().forEach(object -> byId.put(object.id(), new ArrayDeque<>()));
        Deque<Mapping> renamed = new ArrayDeque<>();
        second.resources()
                .forEach(object -> byId.getOrDefault(object.id(), renamed).add(object.body()));
        return first.map(object -> {
            Deque<Mapping> same = byId.getOrDefault(object.id(), renamed);
            Mapping again = (same.isEmpty() ? renamed : same).poll();
            return RandomValues.marked(object, again == null ? Mapping.empty() : again);
        });
    }

    /** What kustomize has made of a chart's objects, with their marks. */
    static Manifests patched(Buildable.Patched patched, Manifests built) {
        Map<Node, Gap> marks = RandomValues.in(patched.objects());
        return built.map(object -> RandomValues.markedLike(object, marks));
    }
}
