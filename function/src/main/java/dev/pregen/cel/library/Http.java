package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.DYN;
import static dev.pregen.cel.engine.Type.OBJECT;
import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.cluster.TestMocks;
import java.util.List;
import java.util.Locale;

/** Kyverno's {@code http}. It opens no connection, so it has only the responses that a test file gives. */
public record Http(TestMocks mocks) {
    public static final Type<Http> TYPE = Type.opaque("http.Client", Http.class);

    static void addTo(Functions functions) {
        for (String name : List.of("Get", "get")) {
            declare(functions, name, List.of(TYPE, STRING));
            declare(functions, name, List.of(TYPE, STRING, OBJECT));
        }
        for (String name : List.of("Post", "post")) {
            declare(functions, name, List.of(TYPE, STRING, DYN));
            declare(functions, name, List.of(TYPE, STRING, DYN, OBJECT));
        }
        for (String name : List.of("Client", "client")) {
            functions.method(name, TYPE).of(TYPE, STRING, (http, caBundle) -> http);
        }
    }

    private static void declare(Functions functions, String name, List<Type<?>> parameters) {
        functions
                .method(name, DYN)
                .ofAll(parameters, arguments -> ((Http) arguments[0]).send(name, (String) arguments[1]));
    }

    private Object send(String verb, String url) {
        return mocks.httpResult(verb.toUpperCase(Locale.ROOT), url)
                .map(CelValues::of)
                .orElseThrow(() -> Halt.needsCluster("http." + verb + Refused.OFFLINE, Refused.SUPPLY));
    }
}
