package dev.pregen.cel.match;

import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.library.Http;
import dev.pregen.cel.library.Libraries;
import dev.pregen.cel.lookup.ClusterFunctions;
import dev.pregen.cel.lookup.ClusterReader;
import dev.pregen.rule.CompileOptions;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The names and functions that each kind of expression can use. */
public final class Languages {
    private static final Map<String, Type<?>> REQUEST = request();
    private static final Map<String, Type<?>> EXCEPTIONS =
            Map.of("allowedImages", Type.listOf(Type.STRING), "allowedValues", Type.listOf(Type.STRING));

    private Languages() {}

    private static Map<String, Type<?>> request() {
        Map<String, Type<?>> fields = new TreeMap<>();
        for (String field : List.of("name", "namespace", "operation", "subResource", "requestSubResource")) {
            fields.put(field, Type.STRING);
        }
        for (String field : List.of("kind", "resource", "requestKind", "requestResource", "userInfo", "options")) {
            fields.put(field, Type.DYN);
        }
        fields.put("dryRun", Type.BOOL);
        return fields;
    }

    public static Language forWebhook(Node conditions) {
        return new Language(
                Map.of("object", Type.DYN, "oldObject", Type.DYN),
                Map.of("request", REQUEST),
                functions -> Libraries.addKubernetes(functions, Json.write(conditions)));
    }

    /** The language of a policy's spec. Each expression sees the variables that the map has when it is compiled. */
    public static Language forPolicy(
            CelPolicyKind kind,
            Mapping spec,
            boolean namespaced,
            Map<String, Type<?>> variables,
            CompileOptions options) {
        String text = Json.write(spec);
        Map<String, Type<?>> names = new HashMap<>(kind.names());
        names.putAll(Map.of(
                "object",
                Type.DYN,
                "oldObject",
                Type.DYN,
                "namespaceObject",
                Type.DYN,
                "resource",
                ClusterReader.RESOURCE,
                "globalContext",
                ClusterReader.GLOBAL_CONTEXT,
                "http",
                Http.TYPE));
        return new Language(
                names, Map.of("request", REQUEST, "variables", variables, "exceptions", EXCEPTIONS), functions -> {
                    kind.functions().accept(functions, namespaced);
                    ClusterFunctions.addTo(functions, namespaced, options.now());
                    Libraries.addKubernetes(functions, text);
                    Libraries.addKyverno(functions, text, options.now());
                });
    }
}
