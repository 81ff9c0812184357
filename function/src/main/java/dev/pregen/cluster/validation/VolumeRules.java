package dev.pregen.cluster.validation;

import java.util.List;
import java.util.Set;

/** The rules of a Pod's volumes, a PersistentVolumeClaim and a StorageClass. */
final class VolumeRules {
    /** 0777. */
    private static final int ALL_PERMISSIONS = 511;

    private VolumeRules() {}

    static void claim(Field spec) {
        Field modes = spec.get("accessModes");
        modes.require("give at least one, such as ReadWriteOnce");
        Field storage = spec.get("resources").get("requests").get("storage");
        if (!storage.isUndecided() && storage.quantity().signum() <= 0) {
            storage.refuse("request a size above 0, such as 1Gi");
        }
        spec.get("storageClassName").matchIfGiven(Syntax.DNS_NAME);
        List<String> names = modes.items().stream().map(Field::text).distinct().toList();
        if (names.size() > 1 && names.contains("ReadWriteOncePod")) {
            modes.refuse("ReadWriteOncePod cannot be combined with another mode");
        }
    }

    static void storageClass(Field storage) {
        if (storage.get("provisioner").require(RequiredFields.HINT)) {
            storage.get("provisioner").match(Syntax.ANNOTATION_KEY);
        }
        if (storage.get("reclaimPolicy").is("Recycle")) {
            storage.get("reclaimPolicy").oneOf(List.of("Delete", "Retain"));
        }
    }

    static void volume(Field volume, Set<String> fields) {
        volume.get("name").match(Syntax.DNS_LABEL);
        // An image is left out because a server without the feature drops it.
        List<Field> sources = volume.node().mapping().keys().stream()
                .filter(key -> !key.equals("name") && !key.equals("image") && fields.contains(key))
                .map(volume::get)
                .filter(Field::isSet)
                .toList();
        if (volume.get("ephemeral").isSet()) {
            volume.get("ephemeral").get("volumeClaimTemplate").require(RequiredFields.HINT);
        }
        if (sources.size() > 1) {
            sources.get(1).forbid("a volume has one source: make this another volume");
        }
        for (Field source : sources) {
            if (source.key().equals("configMap") || source.key().equals("secret")) {
                source.get(source.key().equals("secret") ? "secretName" : "name")
                        .require(RequiredFields.HINT);
            }
            mode(source.get("defaultMode"));
            for (Field item : source.get("items").items()) {
                item.get("path").match(Syntax.RELATIVE_PATH);
                mode(item.get("mode"));
            }
        }
    }

    private static void mode(Field mode) {
        if (mode.number() < 0 || mode.number() > ALL_PERMISSIONS) {
            mode.refuse("write it in octal with a leading zero, such as 0644, or in decimal, such as 420");
        }
    }
}
