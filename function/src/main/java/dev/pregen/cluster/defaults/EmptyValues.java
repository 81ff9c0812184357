package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.Set;

/**
 * The server decodes a built-in object into Go structs and encodes it again. That drops null fields, empty lists and
 * maps, and some zeros, and turns a null in a map of strings into the empty string.
 */
public final class EmptyValues {
    /** Maps whose keys are the user's, and whose values are strings. */
    private static final Set<String> TEXT_MAPS = Set.of(
            "labels",
            "annotations",
            "data",
            "stringData",
            "binaryData",
            "matchLabels",
            "nodeSelector",
            "parameters",
            "volumeAttributes",
            "options");

    /** Maps of quantities. */
    private static final Set<String> AMOUNTS = Set.of("hard", "limits", "requests", "max", "min", "default");

    /** Fields that are left out when they are false, zero or the empty string. */
    private static final Set<String> OMITTED_ZEROS = Set.of(
            "hostNetwork",
            "hostPID",
            "hostIPC",
            "readOnly",
            "stdin",
            "stdinOnce",
            "tty",
            "paused",
            "publishNotReadyAddresses",
            "globalDefault",
            "minReadySeconds",
            "initialDelaySeconds",
            "clusterIP",
            "nodePort",
            "hostPort",
            "targetPort",
            "subPath",
            "priorityClassName",
            "serviceAccountName");

    /** What only a controller writes, and the schemas in a CRD, where an empty value means something. */
    private static final Set<String> UNTOUCHED = Set.of("status", "managedFields", "openAPIV3Schema");

    private EmptyValues() {}

    /** The same instance if there is nothing to drop. */
    @SuppressWarnings("ReferenceEquality") // Most objects have no empty value, and so need no copy.
    static Mapping drop(Mapping struct) {
        Mapping result = struct;
        for (int i = 0; i < struct.size(); i++) {
            String field = struct.key(i);
            Node value = field(field, struct.value(i));
            if (isOmitted(field, value)) {
                result = result.without(field);
            } else if (value != struct.value(i)) {
                result = result.with(field, value);
            }
        }
        return result;
    }

    private static Node field(String name, Node value) {
        if (UNTOUCHED.contains(name)) {
            return value;
        } else if (value instanceof Mapping map) {
            return TEXT_MAPS.contains(name) ? texts(map) : drop(map);
        } else if (value instanceof Sequence list) {
            return list.map(item -> item instanceof Mapping struct ? drop(struct) : item);
        }
        return value;
    }

    /** A map of strings, with the empty string for each null. */
    static Mapping texts(Mapping map) {
        Mapping result = map;
        for (int i = 0; i < map.size(); i++) {
            if (map.value(i) instanceof Null absent) {
                result = result.with(map.key(i), new Text("", absent.at()));
            }
        }
        return result;
    }

    private static boolean isOmitted(String field, Node value) {
        if (value instanceof Mapping map) {
            return map.isEmpty() && map.gaps().isEmpty() && (TEXT_MAPS.contains(field) || AMOUNTS.contains(field));
        } else if (value instanceof Sequence list) {
            return list.items().isEmpty();
        }
        return value instanceof Null
                || isOmittedZero(field, value)
                || (OMITTED_ZEROS.contains(field) && value.equals(Node.of("")));
    }

    /** Whether the server leaves a field out because it is false or zero. No label can be either. */
    public static boolean isOmittedZero(String field, Node value) {
        return OMITTED_ZEROS.contains(field) && (value.equals(Bool.FALSE) || value.equals(Node.of(0)));
    }
}
