package dev.pregen.cel.lookup;

import static dev.pregen.cel.engine.Type.DYN;
import static dev.pregen.cel.engine.Type.OBJECT;
import static dev.pregen.cel.engine.Type.STRING;
import static dev.pregen.cel.lookup.ClusterReader.GLOBAL_CONTEXT;
import static dev.pregen.cel.lookup.ClusterReader.RESOURCE;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.lookup.ClusterReader.Gvr;
import dev.pregen.cluster.GlobalContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The signatures of {@code resource} and {@code globalContext}. */
public final class ClusterFunctions {
    private static final Type<Gvr> GVR = Type.opaque("GroupVersionResource", Gvr.class);
    private static final Type<?> LABELS = Type.mapOf(STRING);

    /** A request, once the arguments that say what and where are read. */
    private interface Call {
        Object send(ClusterReader cluster, Gvr gvr, String namespace, Object last);
    }

    private ClusterFunctions() {}

    public static void addTo(Functions functions, boolean namespaced, Optional<Instant> now) {
        Call get = (cluster, gvr, namespace, name) -> cluster.get(gvr, namespace, (String) name);
        Call list = (cluster, gvr, namespace, last) -> cluster.list(gvr, namespace, Map.of());
        Call select = (cluster, gvr, namespace, labels) -> cluster.list(gvr, namespace, (Map<?, ?>) labels);
        Call subresource = (cluster, gvr, namespace, last) -> {
            throw Halt.needsCluster("resource.Get of a subresource needs a cluster", "read the object itself");
        };
        Call post = (cluster, gvr, namespace, last) -> {
            throw Halt.needsCluster("resource.Post writes to a cluster, and pregen has none", "");
        };
        GlobalContext entries = new GlobalContext();
        for (String name : List.of("Get", "get")) {
            declare(functions.method(name, OBJECT), namespaced, List.of(STRING), get);
            declare(functions.method(name, OBJECT), namespaced, List.of(STRING, Type.listOf(STRING)), subresource);
            functions
                    .method(name, DYN)
                    .of(GLOBAL_CONTEXT, STRING, (cluster, entry) -> cluster.globalContext(entries, entry, "", now));
            functions
                    .method(name, DYN)
                    .of(
                            GLOBAL_CONTEXT,
                            STRING,
                            STRING,
                            (cluster, entry, projection) -> cluster.globalContext(entries, entry, projection, now));
        }
        for (String name : List.of("List", "list")) {
            declare(functions.method(name, OBJECT), namespaced, List.of(), list);
            declare(functions.method(name, OBJECT), namespaced, List.of(LABELS), select);
        }
        for (String name : List.of("Post", "post")) {
            declare(functions.method(name, OBJECT), true, List.of(DYN), post);
            if (!namespaced) {
                declare(functions.method(name, OBJECT), false, List.of(OBJECT), post);
            }
        }
        for (String name : List.of("ToGVR", "toGVR")) {
            functions.method(name, GVR).of(RESOURCE, STRING, STRING, ClusterReader::toGvr);
        }
    }

    /** Declares {@code (apiVersion, plural, namespace, rest...)} and {@code (gvr, namespace, rest...)}. */
    @SuppressWarnings("Immutable") // The code changes nothing that it closes over.
    private static void declare(Functions.Overload overload, boolean namespaced, List<Type<?>> rest, Call call) {
        for (List<Type<?>> head :
                List.of(List.<Type<?>>of(RESOURCE, STRING, STRING), List.<Type<?>>of(RESOURCE, GVR))) {
            List<Type<?>> parameters = new ArrayList<>(head);
            if (!namespaced) {
                parameters.add(STRING);
            }
            parameters.addAll(rest);
            overload.ofAll(parameters, arguments -> {
                ClusterReader cluster = (ClusterReader) arguments[0];
                Gvr gvr = arguments[1] instanceof Gvr given
                        ? given
                        : new Gvr((String) arguments[1], (String) arguments[2]);
                String namespace = namespaced ? cluster.home() : (String) arguments[head.size()];
                return call.send(cluster, gvr, namespace, arguments[arguments.length - 1]);
            });
        }
    }
}
