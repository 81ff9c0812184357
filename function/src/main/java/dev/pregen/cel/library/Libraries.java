package dev.pregen.cel.library;

import dev.cel.extensions.CelComprehensionsCompilerLibrary;
import dev.cel.extensions.CelComprehensionsRuntimeLibrary;
import dev.cel.extensions.CelExtensions;
import dev.cel.extensions.CelMathCompilerLibrary;
import dev.cel.extensions.CelMathRuntimeLibrary;
import dev.cel.extensions.CelSetsCompilerLibrary;
import dev.cel.extensions.CelSetsRuntimeLibrary;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.GoFloat;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the libraries for a policy. Setting all of them up takes longer than most runs, so one is added only if the
 * policy's text has a word that every use of it needs. A word too many costs only time.
 */
public final class Libraries {
    private Libraries() {}

    /** What the API server has, and Kyverno too. */
    public static void addKubernetes(Functions functions, String text) {
        Conversions.addTo(functions);
        if (mentions(
                text,
                "charAt",
                "ndexOf",
                "Ascii",
                "replace",
                "split",
                "substring",
                "trim",
                "join",
                "format",
                "reverse",
                "quote")) {
            Strings.addTo(functions);
        }
        if (mentions(text, "bind")) {
            functions.include(CelExtensions.bindings(), List.of());
        }
        if (mentions(text, "proto")) {
            functions.include(CelExtensions.protos(), List.of());
        }
        if (mentions(text, "all", "exists", "transform")) {
            functions.include(
                    CelComprehensionsCompilerLibrary.comprehensions(),
                    CelComprehensionsRuntimeLibrary.comprehensions().newFunctionBindings(functions.equality()));
        }
        if (mentions(text, "math")) {
            functions.include(
                    CelMathCompilerLibrary.math(), CelMathRuntimeLibrary.math().newFunctionBindings());
        }
        if (mentions(text, "sets")) {
            functions.include(
                    CelSetsCompilerLibrary.sets(),
                    CelSetsRuntimeLibrary.sets().newFunctionBindings(functions.equality()));
        }
        if (mentions(text, "slice", "flatten", "range", "distinct", "reverse", "sort")) {
            ListFunctions.addReshaping(functions);
        }
        if (mentions(text, "isSorted", "sum", "min", "max", "ndexOf")) {
            ListFunctions.addSearching(functions);
        }
        if (mentions(text, "base64")) {
            Encodings.addBase64(functions);
        }
        if (mentions(text, "matches")) {
            Regexes.addMatches(functions);
        }
        if (mentions(text, "find", "regex")) {
            Regexes.addTo(functions);
        }
        if (mentions(text, "uantity")) {
            Quantities.addTo(functions);
        }
        if (mentions(text, "emver")) {
            Versions.addTo(functions);
        }
        if (mentions(text, "url", "isURL")) {
            Url.addTo(functions);
        }
        if (mentions(text, "ip", "isIP", "cidr", "isCIDR")) {
            Networks.addTo(functions);
        }
        if (mentions(text, "format")) {
            NamedFormat.addTo(functions);
        }
    }

    /** What only Kyverno has. */
    public static void addKyverno(Functions functions, String text, Optional<Instant> now) {
        if (mentions(text, "mage")) {
            Image.addTo(functions);
        }
        if (mentions(text, "md5", "sha1", "sha256", "json", "yaml", "x509", "gzip")) {
            Encodings.addKyverno(functions);
        }
        if (mentions(text, "time")) {
            Times.addTo(functions, now);
        }
        if (mentions(text, "toCron")) {
            Times.refuseOffsets(functions);
        }
        if (mentions(text, "round")) {
            functions.global("math.round", Type.DOUBLE).of(Type.DOUBLE, Type.INT, GoFloat::round);
        }
        if (mentions(text, "listObjToMap")) {
            ListFunctions.addListObjToMap(functions);
        }
        if (mentions(text, "http")) {
            Http.addTo(functions);
        }
        if (mentions(text, "random", "etMetadata")) {
            Refused.addTo(functions);
        }
    }

    private static boolean mentions(String text, String... words) {
        return Stream.of(words).anyMatch(text::contains);
    }
}
