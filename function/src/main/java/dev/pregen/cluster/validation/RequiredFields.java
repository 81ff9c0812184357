package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.FieldType;

/** The fields that a published schema requires, and that the server really cannot do without. */
final class RequiredFields {
    static final String HINT = "the API server requires it";

    private RequiredFields() {}

    static void check(Field struct, FieldType type) {
        for (String name : type.required()) {
            Field field = struct.get(name);
            FieldType required = field.isEmpty() ? type.fields().get(name) : null;
            if (required != null
                    && !(required.form() == FieldType.Form.STRUCT && field.isSet())
                    && isEnforced(type.name(), name)) {
                field.require(
                        required.allowed().isEmpty() ? HINT : "use one of: " + String.join(", ", required.allowed()));
            }
        }
    }

    /** Schemas call a field required if Go always writes it. Only the groups listed here were tried on a server. */
    private static boolean isEnforced(String type, String field) {
        return switch (type.substring(0, type.indexOf('.'))) {
            case "core", "apps", "batch", "networking", "rbac", "autoscaling", "policy", "meta" ->
                !isOptional(type.substring(type.lastIndexOf('.') + 1), field);
            default -> false;
        };
    }

    private static boolean isOptional(String type, String field) {
        return switch (type) {
            case "ControllerRevision",
                    "Event",
                    "LimitRangeSpec",
                    "OwnerReference",
                    "PodFailurePolicy",
                    "SleepAction",
                    "TypedLocalObjectReference" -> true;
            case "HTTPHeader", "Sysctl" -> field.equals("value");
            case "ISCSIVolumeSource", "ISCSIPersistentVolumeSource" -> field.equals("lun");
            case "ScaleIOVolumeSource", "ScaleIOPersistentVolumeSource" -> field.equals("secretRef");
            case "PreferredSchedulingTerm" -> field.equals("preference");
            case "RoleRef" -> field.equals("apiGroup");
            default -> false;
        };
    }
}
