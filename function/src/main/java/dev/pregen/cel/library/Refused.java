package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.DYN;
import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import java.util.List;

/** The functions that need a network or chance. A policy may hold them, but fails if it reaches one. */
final class Refused {
    static final String OFFLINE = " needs the network, and pregen opens no connection";
    static final String SUPPLY = "put the answer in a ConfigMap, pass it with --context, and read it with resource.Get";

    private Refused() {}

    static void addTo(Functions functions) {
        for (String name : List.of("image.GetMetadata", "image.getMetadata")) {
            refuse(functions.global(name, DYN), List.of(STRING), name + OFFLINE, SUPPLY);
        }
        for (String name : List.of("random", "random.random")) {
            for (List<Type<?>> parameters : List.of(List.<Type<?>>of(), List.<Type<?>>of(STRING))) {
                refuse(
                        functions.global(name, STRING),
                        parameters,
                        name + " would give another value at each render",
                        "derive the value from the trigger, as with sha256(), or let a controller in the cluster make it");
            }
        }
    }

    private static void refuse(Functions.Overload overload, List<Type<?>> parameters, String message, String hint) {
        overload.ofAll(parameters, arguments -> {
            throw Halt.needsCluster(message, hint);
        });
    }
}
