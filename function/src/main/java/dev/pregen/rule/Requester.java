package dev.pregen.rule;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;

/**
 * Who is taken to create the triggers.
 *
 * @param userInfo the username, groups and so on, as in an admission request
 * @param roles the bound Roles, as {@code namespace:name}
 */
public record Requester(Mapping userInfo, List<String> roles, List<String> clusterRoles) {
    /** What to tell a user whose rule needs a requester when there is none. */
    public static final String HINT =
            "no one makes a request offline: name a requester with --user-info (option userInfo)";

    private static final Shape SHAPE = Shape.fields()
            .with(Shape.TEXT, "apiVersion", "kind")
            .with(Shape.ANY_MAP, "metadata")
            .with(Shape.TEXTS, "roles", "clusterRoles")
            .with(
                    Shape.fields()
                            .with(Shape.TEXT, "username", "uid")
                            .with(Shape.TEXTS, "groups")
                            .with(Shape.mapOf(Shape.TEXTS), "extra"),
                    "userInfo");

    /**
     * Reads the Kyverno CLI's UserInfo document.
     *
     * @throws Problem if it is something else
     */
    public static Requester of(Node document) {
        Shape.require(SHAPE, document, "UserInfo");
        return new Requester(document.mapping("userInfo"), document.texts("roles"), document.texts("clusterRoles"));
    }

    public String username() {
        return userInfo.text("username");
    }

    public List<String> groups() {
        return userInfo.texts("groups");
    }

    /** The gap at a variable that describes the requester, when none is named. */
    public static Gap gap(String variable) {
        return new Unknown(PolicyCode.NEEDS_REQUESTER, variable + " needs a requester", HINT);
    }
}
