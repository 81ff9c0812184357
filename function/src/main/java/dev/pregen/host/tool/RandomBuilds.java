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
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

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

    /** The function, and not the word in a sentence. */
    private static final Pattern NOW = Pattern.compile("now(?<!\\wnow)(\\s*([|)\"]|-?}})|\\.[A-Z])");

    private RandomBuilds() {}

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

    /** The function tpl makes a template of any file or value. What a packed or fetched chart calls cannot be seen here. */
    private static Manifests of(List<UserPath> files, String values, boolean fetches, Supplier<Manifests> build) {
        Manifests first = build.get();
        long second = System.currentTimeMillis() / 1000;
        List<String> texts = new ArrayList<>(List.of(values));
        files.forEach(file -> texts.add(new String(InputBytes.file(file.onDisk().path(), file.name()), ISO_8859_1)));
        boolean random =
                fetches || files.stream().anyMatch(file -> file.fileName().endsWith(".tgz"));
        boolean timed = false;
        for (String text : texts) {
            random = random || RANDOM.stream().anyMatch(text::contains);
            timed = timed || (text.contains("{{") && NOW.matcher(text).find());
        }
        if (timed) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis((second + 1) * 1000 - System.currentTimeMillis()));
        }
        return random || timed ? marked(first, build.get()) : first;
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
