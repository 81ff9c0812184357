package dev.pregen.render;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.validation.ImmutableFields;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/** Warns of an update that an API server would refuse. */
public final class ImmutableUpdate {
    private static final String FLUX_FORCE = "kustomize.toolkit.fluxcd.io/force";
    private static final String SYNC_OPTIONS = "argocd.argoproj.io/sync-options";

    private ImmutableUpdate() {}

    /** The warning for a target that replaces an earlier version. Ask {@link ImmutableFields#exist} first. */
    public static Optional<Diagnostic> warning(
            Mapping before, RenderedTarget target, Applier applier, CrdSchemas crds) {
        Mapping after = target.tree();
        List<String> fields = ImmutableFields.changed(before, after, crds);
        if (fields.isEmpty() || isRecreated(after.mapping("metadata"), applier)) {
            return Optional.empty();
        }
        String kind = target.id().kind();
        return Optional.of(target.blame(Diagnostic.of(
                TargetCode.IMMUTABLE_FIELD,
                target.origin().at(),
                "an API server will refuse to change " + String.join(" and ", fields) + " of the existing " + kind,
                kind.equals("PersistentVolumeClaim")
                        ? "keep the old value, and generate a second claim: recreating this one would lose its data"
                        : hint(applier))));
    }

    private static boolean isRecreated(Mapping metadata, Applier applier) {
        boolean flux = metadata.text("annotations", FLUX_FORCE).equalsIgnoreCase("enabled")
                || metadata.text("labels", FLUX_FORCE).equalsIgnoreCase("enabled");
        String options = metadata.text("annotations", SYNC_OPTIONS);
        boolean argoCd = options.contains("Force=true") && options.contains("Replace=true");
        return switch (applier) {
            case FLUX -> flux;
            case ARGOCD -> argoCd;
            case NONE -> flux || argoCd;
            case KPT -> false;
        };
    }

    private static String hint(Applier applier) {
        return "give the target a new name, or "
                + switch (applier) {
                    case FLUX -> "annotate it " + FLUX_FORCE + ": enabled, so that Flux recreates it";
                    case ARGOCD ->
                        "annotate it " + SYNC_OPTIONS
                                + ": Force=true,Replace=true, so that Argo CD recreates it at each sync";
                    case KPT -> "recreate it with kubectl replace --force before kpt live apply";
                    case NONE -> "recreate it with kubectl replace --force";
                };
    }
}
