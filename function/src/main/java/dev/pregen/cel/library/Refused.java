package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.DYN;
import static dev.pregen.cel.engine.Type.OBJECT;
import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.diagnostic.PolicyCode;
import java.util.List;
import java.util.stream.Stream;

/** The functions that need a network or chance. A policy may hold them, but fails if it reaches one. */
final class Refused {
    private static final Type<Refused> CLIENT = Type.opaque("http.Client", Refused.class);
    private static final String OFFLINE = " needs the network, and pregen opens no connection";
    private static final String SUPPLY =
            "put the answer in a ConfigMap, pass it with --context, and read it with resource.Get";

    private Refused() {}

    static void addTo(Functions functions) {
        List<List<Type<?>>> get = List.of(List.of(STRING), List.of(STRING, OBJECT));
        List<List<Type<?>>> post = List.of(List.of(STRING, DYN), List.of(STRING, DYN, OBJECT));
        for (String verb : List.of("Get", "get", "Post", "post")) {
            for (List<Type<?>> parameters : verb.equalsIgnoreCase("get") ? get : post) {
                List<Type<?>> withClient =
                        Stream.concat(Stream.of(CLIENT), parameters.stream()).toList();
                refuse(functions.global("http." + verb, DYN), parameters, "http." + verb + OFFLINE, SUPPLY);
                refuse(functions.method(verb, DYN), withClient, "http." + verb + OFFLINE, SUPPLY);
            }
        }
        for (String name : List.of("http.Client", "http.client")) {
            refuse(functions.global(name, CLIENT), List.of(STRING), name + OFFLINE, SUPPLY);
        }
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
            throw new Halt(PolicyCode.NEEDS_CLUSTER, message, hint);
        });
    }
}
