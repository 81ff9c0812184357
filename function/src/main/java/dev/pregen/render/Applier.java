package dev.pregen.render;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.krm.Metadata;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The tool that applies the output, and the marks with which it leaves an unsynchronized object alone. */
public enum Applier {
    NONE,
    ARGOCD,
    FLUX,
    KPT;

    /** Argo CD has no annotation for "create once". An Application's ignoreDifferences selects this label instead. */
    public static final String UNSYNCHRONIZED = Marks.PREFIX + "synchronize";

    private static final String SYNC_OPTIONS = "argocd.argoproj.io/sync-options";
    private static final String COMPARE_OPTIONS = "argocd.argoproj.io/compare-options";

    public static Applier of(Options options) {
        return valueOf(options.text(Option.APPLIER).toUpperCase(Locale.ROOT));
    }

    /**
     * Whether an object is applied server-side. Argo CD lets the object's own sync options decide.
     *
     * @param asked the option {@code serverSide}
     */
    boolean appliesServerSide(Mapping object, boolean asked) {
        String own = mayBeArgoCd() ? object.text("metadata", "annotations", SYNC_OPTIONS) : "";
        if (own.isEmpty()) {
            return asked || this == FLUX;
        }
        List<String> options = Stream.of(own.split(",", -1)).map(String::strip).toList();
        return !options.contains("Replace=true")
                && !options.contains("ServerSideApply=false")
                && (asked || options.contains("ServerSideApply=true"));
    }

    /** A run that names no applier may be for any. */
    public boolean mayBeArgoCd() {
        return this == ARGOCD || this == NONE;
    }

    /** An unsynchronized target with this applier's marks. */
    public Mapping retain(Mapping object) {
        if (this == NONE) {
            return object;
        }
        Mapping metadata = object.mapping("metadata");
        return object.with(
                "metadata",
                metadata.with("labels", metadata.mapping("labels").with(UNSYNCHRONIZED, "false"))
                        .with("annotations", annotate(metadata.mapping("annotations"))));
    }

    /** The object without the annotations that any applier's marks are merged into. */
    public static Mapping release(Mapping object) {
        Set<String> keys = new HashSet<>();
        for (Applier applier : values()) {
            keys.addAll(applier.annotate(Mapping.empty()).keys());
        }
        return object.with("metadata", Metadata.without(object.mapping("metadata"), "annotations", keys::contains));
    }

    /** A target that must outlast its rule where no ledger can keep it. With no applier named, it is marked for all. */
    Mapping spare(Mapping object) {
        Mapping metadata = object.mapping("metadata");
        Mapping annotations = metadata.mapping("annotations");
        for (Applier applier : this == NONE ? values() : new Applier[] {this}) {
            annotations = applier.unprunable(annotations);
        }
        return object.with("metadata", metadata.with("annotations", annotations));
    }

    private Mapping annotate(Mapping annotations) {
        Mapping kept = unprunable(annotations);
        return this == FLUX ? kept.with("kustomize.toolkit.fluxcd.io/ssa", "IfNotPresent") : kept;
    }

    private Mapping unprunable(Mapping annotations) {
        return switch (this) {
            case NONE -> annotations;
            case ARGOCD ->
                annotations
                        .with(SYNC_OPTIONS, merged(annotations.text(SYNC_OPTIONS), "Prune=false", "Delete=false"))
                        .with(COMPARE_OPTIONS, merged(annotations.text(COMPARE_OPTIONS), "IgnoreExtraneous"));
            case FLUX -> annotations.with("kustomize.toolkit.fluxcd.io/prune", "disabled");
            case KPT -> annotations.with("cli-utils.sigs.k8s.io/on-remove", "keep");
        };
    }

    /** Argo CD's options are one comma-separated value. An option that the object sets itself stands. */
    private static String merged(String own, String... wanted) {
        List<String> options = new ArrayList<>(Stream.of(own.split(",", -1))
                .map(String::strip)
                .filter(option -> !option.isEmpty())
                .toList());
        for (String option : wanted) {
            if (options.stream().noneMatch(present -> nameOf(present).equals(nameOf(option)))) {
                options.add(option);
            }
        }
        return String.join(",", options);
    }

    private static String nameOf(String option) {
        return option.split("=", 2)[0];
    }
}
