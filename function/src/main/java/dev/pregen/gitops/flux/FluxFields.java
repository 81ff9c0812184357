package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The fields of the objects that are followed. An API server refuses any other, and Flux then keeps what it has applied. */
public final class FluxFields {
    private static final String SHARED =
            "commonMetadata dependsOn healthCheckExprs interval kubeConfig serviceAccountName suspend targetNamespace timeout ";

    private static final Map<String, String> KUSTOMIZATION = Map.of(
            "spec",
            SHARED
                    + "buildMetadata components decryption deletionPolicy force healthChecks ignore ignoreMissingComponents"
                    + " images namePrefix nameSuffix patches patchesJson6902 patchesStrategicMerge path postBuild prune"
                    + " retryInterval sourceRef validation wait",
            "spec.postBuild",
            "substitute substituteFrom substituteStrategy",
            "spec.commonMetadata",
            "annotations labels");

    private static final Map<String, String> RELEASE = Map.of(
            "spec",
            SHARED
                    + "chart chartRef driftDetection install maxHistory persistentClient postRenderStrategy postRenderers"
                    + " releaseName rollback storageNamespace test uninstall upgrade values valuesFrom waitStrategy",
            "spec.chart.spec",
            "chart ignoreMissingValuesFiles interval reconcileStrategy sourceRef valuesFile valuesFiles verify version",
            "spec.commonMetadata",
            "annotations labels");

    private FluxFields() {}

    /**
     * The paths of an object's unknown fields, which may be those of a later Flux.
     *
     * @throws Problem for one that is misspelt or misplaced
     */
    public static List<String> unknown(Resource object) {
        Map<String, String> known = object.type().equals(FluxKinds.KUSTOMIZATION) ? KUSTOMIZATION : RELEASE;
        List<String> all = List.of(String.join(" ", known.values()).split(" ", -1));
        List<String> unknown = new ArrayList<>();
        Map<String, String> places = new TreeMap<>(known);
        places.put("", "apiVersion kind metadata spec status sops");
        places.forEach((place, fields) -> {
            List<String> own = List.of(fields.split(" ", -1));
            Mapping map = place.isEmpty() ? object.body() : object.body().mapping(place.split("\\.", -1));
            map.without(own::contains).forEach((field, value) -> {
                Optional<String> near = Spelling.nearest(field, all);
                if (near.isPresent()) {
                    throw new Problem(
                            InputCode.UNKNOWN_FIELD,
                            value.at(),
                            "unknown field " + Node.of(field) + " in " + object.id(),
                            near.get().equals(field) ? "check its indent" : "did you mean \"" + near.get() + "\"?");
                }
                unknown.add(place.isEmpty() ? field : place + "." + field);
            });
        });
        return unknown;
    }
}
