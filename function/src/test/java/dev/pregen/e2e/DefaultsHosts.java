package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.ServerDefaults;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a policy sees of an object is what a real API server makes of it. */
class DefaultsHosts {
    /** What the server picks anew for each object, or takes from the cluster's own set-up. */
    private static final Set<String> ASSIGNED = Set.of(
            "uid",
            "resourceVersion",
            "creationTimestamp",
            "managedFields",
            "controller-uid",
            "batch.kubernetes.io/controller-uid",
            "ipFamilies",
            "clusterIPs",
            "nodePort",
            "tolerations",
            "priority");

    private static ApiServer server;
    private static List<Resource> written;
    private static ServerDefaults defaults;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        server = ApiServer.start(scratch);
        written = install(server);
        defaults = new ServerDefaults(written);
    }

    /** Reads the objects, and creates those that the others depend on. */
    static List<Resource> install(ApiServer server) throws IOException {
        try (InputStream fixture = Objects.requireNonNull(DefaultsHosts.class.getResourceAsStream("defaults.yaml"))) {
            List<Resource> read = Examples.objects(new String(fixture.readAllBytes(), UTF_8)).stream()
                    .map(Resource::of)
                    .toList();
            create(server, read.stream().filter(DefaultsHosts::isInstalled));
            server.await(
                    "the CRD is served",
                    () -> server.kubectl("", "get", "widgets").exit() == 0);
            Kinds kinds = Kinds.of(read);
            return read.stream().map(each -> kinds.place(each, "default")).toList();
        }
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    static boolean isInstalled(Resource resource) {
        return Set.of("CustomResourceDefinition", "ServiceAccount").contains(resource.kind());
    }

    private static List<Mapping> create(ApiServer server, Stream<Resource> resources, String... flags) {
        List<String> args = new ArrayList<>(List.of("create", "--validate=strict", "-o", "yaml", "-f", "-"));
        args.addAll(List.of(flags));
        String json = resources.map(each -> Json.write(each.body())).collect(Collectors.joining("\n"));
        return Examples.objects(Shell.succeeded(server.kubectl(json, args.toArray(String[]::new))));
    }

    @Test
    void everyKindGetsTheServersDefaults() {
        List<Mapping> stored = new ArrayList<>(Examples.objects(Shell.succeeded(
                        server.kubectl("", "get", "crd/widgets.example.com", "sa/default", "-o", "yaml")))
                .get(0)
                .list("items")
                .stream()
                .map(Node::mapping)
                .toList());
        stored.addAll(create(server, written.stream().filter(each -> !isInstalled(each)), "--dry-run=server"));
        assertThat(stored).hasSameSizeAs(written);

        List<String> differences = new ArrayList<>();
        for (Mapping theirs : stored) {
            Resource resource = written.stream()
                    .filter(each -> each.kind().equals(theirs.text("kind"))
                            && each.name().equals(theirs.text("metadata", "name")))
                    .findFirst()
                    .orElseThrow();
            Mapping ours = defaults.admit(resource).seen();
            compare(resource.id().toString(), knowable(resource, theirs), ours, differences);
            compare(resource.id() + ", a second time,", ours, defaults.applyTo(resource, ours), differences);
        }
        assertThat(String.join("\n", differences)).isEmpty();
    }

    /** The server's answer, less what it assigns, what its admission plugins add, and the status that it begins with. */
    private static Mapping knowable(Resource resource, Mapping stored) {
        boolean builtIn = Kinds.isBuiltIn(resource.type());
        Mapping object = TreeEdits.prune(
                        resource.isNamespace() ? stored : stored.without("status"),
                        (key, value) -> ASSIGNED.contains(key) || (builtIn && value instanceof Null))
                .mapping();
        Mapping spec = resource.body().mapping("spec");
        return switch (resource.kind()) {
            case "Service" -> spec.has("clusterIP") ? object : without(object, "spec", "clusterIP");
            case "Job" -> spec.has("selector") ? object : without(object, "spec", "selector");
            case "Pod" -> without(object, "spec", "preemptionPolicy");
            case "DaemonSet" -> without(object, "metadata", "annotations");
            case "Node" -> without(object, "spec", "taints");
            case "PersistentVolume", "PersistentVolumeClaim" -> without(object, "metadata", "finalizers");
            default -> object;
        };
    }

    private static Mapping without(Mapping object, String path, String... keys) {
        return TreeEdits.edit(object, path, map -> map.without(Set.of(keys)::contains));
    }

    private static void compare(String path, Node theirs, Node ours, List<String> differences) {
        if (theirs instanceof Mapping one && ours instanceof Mapping other) {
            Stream.concat(one.keys().stream(), other.keys().stream()).distinct().forEach(key -> {
                if (one.has(key) && other.has(key)) {
                    compare(path + " " + key, one.find(key), other.find(key), differences);
                } else {
                    differences.add(path + " " + key + ": server " + one.get(key) + ", pregen " + other.get(key));
                }
            });
        } else if (theirs instanceof Sequence one
                && ours instanceof Sequence other
                && one.items().size() == other.items().size()) {
            for (int i = 0; i < one.items().size(); i++) {
                compare(path + " " + i, one.items().get(i), other.items().get(i), differences);
            }
        } else if (!theirs.equals(ours)) {
            differences.add(path + ": server " + theirs + ", pregen " + ours);
        }
    }
}
