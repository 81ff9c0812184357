package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Judges whether a server has an apiVersion and kind. */
final class KindCheck {
    /** Enough for a missing ".k8s". */
    private static final int NEAR_GROUP = 4;

    private final Map<GroupKind, String> preferred = Kinds.preferredVersions();
    private final CrdSchemas crds;

    KindCheck(CrdSchemas crds) {
        this.crds = crds;
    }

    /** A stock server has every alpha and beta version switched off. */
    static void builtIn(Field object) {
        Field apiVersion = object.get("apiVersion");
        if (!isStable(apiVersion.text())) {
            String preferred = Kinds.preferredVersions()
                    .getOrDefault(
                            GroupKind.of(apiVersion.text(), object.get("kind").text()), apiVersion.text());
            object.review()
                    .add(
                            apiVersion,
                            TargetCode.UNKNOWN_TARGET_VERSION,
                            "has an apiVersion that Kubernetes 1.34 serves only if it is switched on: "
                                    + Sensitive.mark(apiVersion.node()),
                            isStable(preferred)
                                    ? "use " + preferred
                                    : "see whether kubectl api-versions lists it for your cluster");
        }
    }

    private static boolean isStable(String builtInVersion) {
        return !builtInVersion.contains("alpha") && !builtInVersion.contains("beta");
    }

    /** A kind outside Kubernetes' own groups may have a CRD that pregen was not given, so it passes. */
    void withoutCrd(Field object) {
        Field apiVersion = object.get("apiVersion");
        GroupKind type = GroupKind.of(apiVersion.text(), object.get("kind").text());
        String served = preferred.get(type);
        if (served != null) {
            // A kind that is still in alpha or beta has its later versions to come.
            boolean mayBeNewer = !isStable(served);
            object.review()
                    .add(
                            apiVersion,
                            mayBeNewer ? TargetCode.UNKNOWN_TARGET_VERSION : TargetCode.INVALID_TARGET,
                            "has an apiVersion that Kubernetes 1.34 does not serve: "
                                    + Sensitive.mark(apiVersion.node()),
                            "use " + served);
            return;
        }
        List<String> siblings = preferred.keySet().stream()
                .filter(known -> known.group().equals(type.group()))
                .map(GroupKind::kind)
                .toList();
        List<String> homes = preferred.entrySet().stream()
                .filter(known -> known.getKey().kind().equals(type.kind()))
                .map(Map.Entry::getValue)
                .toList();
        // A CRD's group has a dot, so a group without one can only be one of Kubernetes' own, past or present.
        if (!homes.isEmpty() && (!siblings.isEmpty() || !type.group().contains("."))) {
            apiVersion.refuse("use " + homes.get(0));
        } else if (!siblings.isEmpty()) {
            String message = "Kubernetes 1.34 has no kind "
                    + Sensitive.mark(object.get("kind").node()) + " in " + Sensitive.mark(apiVersion.text());
            object.review()
                    .add(
                            object.get("kind"),
                            Diagnostic.of(
                                    TargetCode.INVALID_TARGET,
                                    Position.NONE,
                                    message,
                                    Spelling.hint(type.kind(), siblings)));
        } else {
            nearMiss(object, type);
        }
    }

    /** Only a warning, since another project may have chosen a name that close. */
    private void nearMiss(Field object, GroupKind type) {
        Stream<String> groups = preferred.entrySet().stream()
                .filter(known -> known.getKey().kind().equals(type.kind())
                        && isNear(type.group(), known.getKey().group()))
                .map(Map.Entry::getValue);
        Stream<String> kinds = crds.kinds().stream()
                .filter(known -> Spelling.distance(lower(known), lower(type)) <= 1)
                .map(GroupKind::toString)
                .sorted();
        Stream.concat(groups, kinds)
                .findFirst()
                .ifPresent(meant -> object.review()
                        .add(
                                object.get("apiVersion"),
                                TargetCode.UNKNOWN_TARGET_KIND,
                                "of " + Sensitive.mark(type.group())
                                        + " is not built in, and has no CRD among the inputs",
                                "did you mean " + meant + "? If not, add its CRD to the context"));
    }

    /** Such as network.k8s.io or rbac.k8s.io. */
    private static boolean isNear(String group, String builtIn) {
        return group.equals(builtIn.split("\\.", -1)[0] + ".k8s.io")
                || (builtIn.contains(".") && Spelling.distance(group, builtIn) <= NEAR_GROUP);
    }

    private static String lower(GroupKind type) {
        return type.toString().toLowerCase(Locale.ROOT);
    }

    static void unserved(Field object, Resource crd) {
        List<String> served = crd.body().list("spec", "versions").stream()
                .filter(KindCheck::isServed)
                .map(version -> crd.body().text("spec", "group") + "/" + version.text("name"))
                .toList();
        // A CRD that lists no version is only there to give the kind's scope.
        if (!served.isEmpty()) {
            object.get("apiVersion").refuse("its CRD at " + crd.at() + " serves " + String.join(", ", served));
        }
    }

    static boolean isServed(Node version) {
        return !version.isFalse("served");
    }
}
