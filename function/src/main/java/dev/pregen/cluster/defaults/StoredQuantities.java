package dev.pregen.cluster.defaults;

import dev.pregen.krm.Quantity;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.TreeEdits;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Where the built-in kinds have quantities, and how the server spells them: {@code 0.5} becomes {@code 500m}. */
public final class StoredQuantities {
    private static final int MILLI = 3;
    private static final Quantity BINARY = Quantity.parse("1Ki").orElseThrow();
    private static final Quantity DECIMAL = Quantity.parse("1k").orElseThrow();

    /** Each path ends in the key of a quantity, or in "*" for a map of them. */
    private static final List<String> CLAIM = List.of("spec.resources.requests.*", "spec.resources.limits.*");

    private static final List<String> POD = podPaths();

    private StoredQuantities() {}

    private static List<String> podPaths() {
        List<String> paths = new ArrayList<>(List.of("overhead.*", "volumes[].emptyDir.sizeLimit"));
        for (String holder : List.of("", "containers[].", "initContainers[].")) {
            paths.add(holder + "resources.limits.*");
            paths.add(holder + "resources.requests.*");
            paths.add(holder + "env[].valueFrom.resourceFieldRef.divisor");
        }
        paths.addAll(under("volumes[].ephemeral.volumeClaimTemplate.", CLAIM));
        return List.copyOf(paths);
    }

    private static List<String> paths(String kind) {
        return switch (kind) {
            case "ResourceQuota" -> List.of("spec.hard.*");
            case "LimitRange" ->
                under(
                        "spec.limits[].",
                        List.of("max.*", "min.*", "default.*", "defaultRequest.*", "maxLimitRequestRatio.*"));
            case "PersistentVolumeClaim" -> CLAIM;
            case "PersistentVolume" -> List.of("spec.capacity.*");
            case "RuntimeClass" -> List.of("overhead.podFixed.*");
            case "CSIStorageCapacity" -> List.of("capacity", "maximumVolumeSize");
            case "HorizontalPodAutoscaler" ->
                Stream.of("resource", "containerResource", "pods", "object", "external")
                        .flatMap(source ->
                                under("spec.metrics[]." + source, List.of(".target.value", ".target.averageValue"))
                                        .stream())
                        .toList();
            case "Pod" -> under("spec.", POD);
            case "PodTemplate" -> under("template.spec.", POD);
            case "CronJob" -> under("spec.jobTemplate.spec.template.spec.", POD);
            case "ReplicationController", "ReplicaSet", "Deployment", "DaemonSet", "Job" ->
                under("spec.template.spec.", POD);
            case "StatefulSet" ->
                Stream.concat(
                                under("spec.template.spec.", POD).stream(),
                                under("spec.volumeClaimTemplates[].", CLAIM).stream())
                        .toList();
            default -> List.of();
        };
    }

    private static List<String> under(String prefix, List<String> paths) {
        return paths.stream().map(prefix::concat).toList();
    }

    /** The server keeps the notation, binary or decimal, and rounds a list of resources up to thousandths. */
    static Mapping canonical(String kind, Mapping object) {
        return respell(
                kind,
                object,
                (quantity, listed) -> (listed && quantity.value().scale() > MILLI
                                ? quantity.withValue(quantity.value().setScale(MILLI, RoundingMode.UP))
                                : quantity)
                        .toString());
    }

    /** One spelling for each value, whatever its notation, so that {@code 1Ki} compares equal to {@code 1024}. */
    public static Mapping shortest(String kind, Mapping object) {
        return respell(kind, object, (quantity, listed) -> {
            String decimal = DECIMAL.withValue(quantity.value()).toString();
            String binary = BINARY.withValue(quantity.value()).toString();
            return binary.length() < decimal.length() ? binary : decimal;
        });
    }

    private static Mapping respell(String kind, Mapping object, BiFunction<Quantity, Boolean, String> spelling) {
        Mapping result = object;
        for (String path : paths(kind)) {
            int dot = path.lastIndexOf('.');
            String last = path.substring(dot + 1);
            boolean listed = last.equals("*");
            result = TreeEdits.edit(result, path.substring(0, Math.max(0, dot)), map -> {
                Mapping changed = map;
                for (String key : listed ? map.keys() : List.of(last)) {
                    Node written = map.find(key);
                    Optional<Quantity> quantity =
                            Quantity.parse(written instanceof Text text ? text.value() : written.toString());
                    if (quantity.isPresent()) {
                        changed = changed.with(key, new Text(spelling.apply(quantity.get(), listed), written.at()));
                    }
                }
                return changed;
            });
        }
        return result;
    }
}
