package dev.pregen.convert;

import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import java.util.List;

/** Rewrites generate rules as GeneratingPolicies. */
public final class Converter {
    private Converter() {}

    /** Takes the classic policies and exceptions of a run. */
    public static Conversion convert(List<Resource> documents, Kinds kinds, KyvernoRelease release) {
        return new Conversion(List.of());
    }
}
