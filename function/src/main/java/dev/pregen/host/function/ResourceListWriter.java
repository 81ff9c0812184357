package dev.pregen.host.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ResourceRef;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Edit;
import dev.pregen.yaml.Items;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The ResourceList that a function gives back: the items that it got, with some dropped, replaced or added. */
final class ResourceListWriter {
    private final ResourceList request;
    private final Set<Integer> dropped = new HashSet<>();
    private final Map<Integer, String> replaced = new HashMap<>();
    private final List<Supplier<String>> added = new ArrayList<>();

    ResourceListWriter(ResourceList request) {
        this.request = request;
    }

    void drop(int index) {
        dropped.add(index);
    }

    /** Replaces an item by block YAML that pregen wrote. */
    void replace(int index, String block) {
        replaced.put(index, annotated(block, place(index)));
    }

    /** Changes an item into another tree. What stays the same keeps its comments and its spelling. */
    void edit(int index, Mapping tree) {
        Mapping metadata = HostKeys.strip(tree.mapping("metadata"));
        Mapping annotations =
                metadata.mapping("annotations").toBuilder().putAll(place(index)).build();
        replaced.put(
                index,
                Edit.towards(
                        request.document().items().block(index, request.items().get(index)),
                        tree.with(
                                "metadata",
                                annotations.isEmpty() ? metadata : metadata.with("annotations", annotations))));
    }

    /**
     * The host's annotations that keep an item in its file. The id is not among them: with it, the host would merge the
     * item with its old self, which fails where a field has changed shape, and restores the old order of keys.
     */
    private Mapping place(int index) {
        return ResourceList.annotations(request.items().get(index))
                .without(key -> !HostKeys.contains(key) || key.equals(HostKeys.ID) || key.equals(HostKeys.LEGACY_ID));
    }

    void add(Supplier<String> block) {
        added.add(block);
    }

    /** Adds block YAML as the given document of a file. */
    void add(Supplier<String> block, String path, int position) {
        add(() -> annotated(
                block.get(),
                Mapping.of(HostKeys.PATH, path)
                        .with(HostKeys.LEGACY_PATH, path)
                        .with(HostKeys.INTERNAL + "index", Integer.toString(position))
                        .with("config.kubernetes.io/index", Integer.toString(position))));
    }

    /** Everything that pregen writes has annotations, in a block of known indent. */
    private static String annotated(String block, Mapping annotations) {
        if (annotations.isEmpty()) {
            return block;
        }
        String opening = "\n  annotations:\n";
        int metadata = Math.max(block.indexOf("\nmetadata:"), 0);
        int start = block.indexOf(opening, metadata) + opening.length();
        return block.substring(0, start) + Yaml.write(annotations).indent(4) + block.substring(start);
    }

    void write(List<Diagnostic> diagnostics, OutputStream out) throws IOException {
        Items items = request.document().items();
        List<Supplier<String>> texts = new ArrayList<>();
        for (int i = 0; i < request.items().size(); i++) {
            if (!dropped.contains(i)) {
                int index = i;
                String block = replaced.get(i);
                texts.add(() -> block != null
                        ? items.entry(block)
                        : items.text(index, request.items().get(index), this::keepsText));
            }
        }
        for (Supplier<String> block : added) {
            texts.add(() -> items.entry(block.get()));
        }
        Mapping head = Mapping.of("apiVersion", ResourceList.API_VERSION).with("kind", ResourceList.KIND);
        Mapping tail = tail(diagnostics);
        if (items.flow()) {
            write(
                    open(Json.write(head)) + ",\"items\":[\n",
                    texts,
                    ",\n",
                    "\n]" + (tail.isEmpty() ? "}" : "," + Json.write(tail).substring(1)) + "\n",
                    out);
        } else {
            write(
                    Yaml.write(head) + (texts.isEmpty() ? "items: []\n" : "items:\n"),
                    texts,
                    "",
                    tail.isEmpty() ? "" : Yaml.write(tail),
                    out);
        }
    }

    private boolean keepsText(int index) {
        return !dropped.contains(index) && !replaced.containsKey(index);
    }

    private static String open(String jsonObject) {
        return jsonObject.substring(0, jsonObject.length() - 1);
    }

    private static void write(
            String opening, List<Supplier<String>> items, String separator, String closing, OutputStream out)
            throws IOException {
        out.write(opening.getBytes(UTF_8));
        for (int i = 0; i < items.size(); i++) {
            out.write((i == 0 ? items.get(i).get() : separator + items.get(i).get()).getBytes(UTF_8));
        }
        out.write(closing.getBytes(UTF_8));
        out.flush();
    }

    private Mapping tail(List<Diagnostic> diagnostics) {
        Mapping.Builder tail = Mapping.builder();
        if (request.functionConfig() instanceof Mapping config) {
            tail.put("functionConfig", config);
        }
        if (!diagnostics.isEmpty()) {
            ItemOrigins origins = new ItemOrigins(request);
            tail.put("results", Sequence.of(diagnostics, diagnostic -> result(diagnostic, origins)));
        }
        return tail.build();
    }

    private static Mapping result(Diagnostic diagnostic, ItemOrigins origins) {
        Mapping.Builder result = Mapping.builder()
                .put("message", diagnostic.text())
                .put(
                        "severity",
                        diagnostic.severity() == Severity.NOTICE
                                ? "info"
                                : diagnostic.severity().word());
        ResourceRef trigger = diagnostic.trigger();
        if (trigger != null) {
            Mapping reference = Mapping.of("apiVersion", trigger.apiVersion())
                    .with("kind", trigger.kind())
                    .with("name", trigger.name());
            result.put(
                    "resourceRef",
                    trigger.namespace().isEmpty() ? reference : reference.with("namespace", trigger.namespace()));
            if (!trigger.path().isEmpty()) {
                result.put(
                        "file", Mapping.of("path", origins.pathAt(trigger.at()).orElse(trigger.path())));
            }
        }
        return result.build();
    }
}
