package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.check.Result;
import dev.pregen.config.Option;
import dev.pregen.config.PolicySet;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.output.PassThrough;
import dev.pregen.render.RenderedTarget;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Prints the result of a stateless run as YAML documents, ready to apply. */
public final class ManifestStream {
    private static final byte[] SEPARATOR = "---\n".getBytes(UTF_8);

    private ManifestStream() {}

    /** The resources, less local configuration and the rules that ran, and then the generated objects. */
    public static void write(Result run, List<Manifests.Entry> entries, OutputStream out) throws IOException {
        // All text is ready before the first byte is written, so that no failure can leave half a result.
        List<byte[]> passed = run.options().isOn(Option.ONLY_GENERATED) ? List.of() : passed(run, entries);
        for (byte[] document : passed) {
            out.write(SEPARATOR);
            out.write(document);
        }
        for (Change change : run.plan().changes()) {
            RenderedTarget target = change.written();
            if (target != null) {
                out.write(SEPARATOR);
                target.writeTo(out);
            }
        }
        out.flush();
    }

    private static List<byte[]> passed(Result run, List<Manifests.Entry> entries) {
        PassThrough passThrough = new PassThrough(run);
        Map<ResourceId, List<Resource>> seen = new HashMap<>();
        List<byte[]> documents = new ArrayList<>();
        for (Manifests.Entry entry : entries) {
            Resource resource = entry.resource();
            boolean local = resource.isLocalConfig() || resource.type().group().equals(PolicySet.GROUP);
            Optional<Mapping> body = local ? Optional.empty() : passThrough.of(resource);
            if (body.isPresent() && (resource.name().isEmpty() || !isRepeat(resource, run, seen))) {
                Document own = entry.document();
                documents.add((own != null && body.get().equals(resource.body())
                                ? own.standalone()
                                : Yaml.writeAsSpelt(body.get()))
                        .getBytes(UTF_8));
            }
        }
        return documents;
    }

    /** Objects that share an id and differ are all passed on: no rule has read them, or the run would have failed. */
    private static boolean isRepeat(Resource resource, Result run, Map<ResourceId, List<Resource>> seen) {
        ResourceId id = run.idOf(resource);
        List<Resource> earlier = seen.computeIfAbsent(id, key -> new ArrayList<>(1));
        Resource placed = resource.in(id.namespace());
        for (Resource other : earlier) {
            if (other.stored().equals(placed.stored())) {
                return true;
            }
        }
        earlier.add(placed);
        return false;
    }
}
