package dev.pregen.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Gives Secrets other values. What a rule makes of both a Secret and its stand-in owes nothing to the values. */
public final class StandIns {
    /** It has no letter, digit or separator, so no part of it is a part of a real value. */
    private static final String VALUE = "~^~^~^~^~";

    /** kubectl and kapp keep a copy of the whole object in these annotations. */
    private static final List<String> COPIES =
            List.of("kubectl.kubernetes.io/last-applied-configuration", "kapp.k14s.io/original");

    private StandIns() {}

    /**
     * The resources, with each plain value of a Secret replaced. Keys, empty values, ciphertext and one Secret stay.
     *
     * @param keepsPlaceholders whether the values that are {@link VaultPlaceholders} stay too
     */
    public static List<Resource> in(List<Resource> resources, Optional<ResourceId> spared, boolean keepsPlaceholders) {
        return resources.stream()
                .map(resource -> resource.isSecret() && !spared.equals(Optional.of(resource.id()))
                        ? of(resource, keepsPlaceholders)
                        : resource)
                .toList();
    }

    private static Resource of(Resource secret, boolean keepsPlaceholders) {
        VaultPlaceholders kept = keepsPlaceholders ? VaultPlaceholders.of(secret.body()) : VaultPlaceholders.NONE;
        BiPredicate<String, Node> isValue = (key, value) -> !kept.isAllOf(value.text());
        Mapping body = replaced(secret.body(), "stringData", VALUE, isValue);
        body = replaced(body, "data", Base64.getEncoder().encodeToString(VALUE.getBytes(UTF_8)), isValue);
        body = body.with(
                "metadata",
                replaced(body.mapping("metadata"), "annotations", VALUE, (key, value) -> COPIES.contains(key)));
        return Resource.of(body).in(secret.namespace());
    }

    private static Mapping replaced(Mapping parent, String field, String standIn, BiPredicate<String, Node> secret) {
        Mapping values = parent.mapping(field)
                .map((key, value) -> secret.test(key, value) && Sops.isPlaintext(value) ? Node.of(standIn) : value);
        return values.isEmpty() ? parent : parent.with(field, values);
    }
}
