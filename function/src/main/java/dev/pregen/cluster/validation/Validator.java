package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.formats.Substitution;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.Sops;
import dev.pregen.secrets.VaultPlaceholders;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Validates the targets of one run, as an API server would when they are created. */
public final class Validator {
    private final CrdSchemas crds;
    private final Supplier<CrdRules> rules;
    private final List<Mapping> policies;
    private final boolean flux;
    private final boolean vault;
    private final Map<String, Map<String, Kind>> kinds = new HashMap<>();
    private final IdentityHashMap<Object, Locator> locators = new IdentityHashMap<>();
    private final Map<Node, Optional<BigDecimal>> quantities = new HashMap<>();
    private @Nullable CrdCheck crdCheck;
    private @Nullable KindCheck kindCheck;

    /** What is known of an apiVersion and kind. */
    private record Kind(Optional<FieldType> builtIn, Optional<Mapping> version) {}

    /**
     * @param rules asked for only when a CRD has CEL rules
     * @param policies the documents that messages may point into
     * @param flux whether Flux will fill in {@code ${variables}}
     * @param vault whether argocd-vault-plugin may fill in its placeholders
     */
    public Validator(CrdSchemas crds, Supplier<CrdRules> rules, List<Mapping> policies, boolean flux, boolean vault) {
        this.crds = crds;
        this.rules = rules;
        this.policies = policies;
        this.flux = flux;
        this.vault = vault;
    }

    /**
     * What is wrong with a target whose name, labels and annotations are valid.
     *
     * @param at the place in the policy that asks for it
     * @param source what it is a clone of
     * @param serverSide whether it is applied server-side
     */
    public List<Diagnostic> check(Mapping target, Position at, @Nullable Resource source, boolean serverSide) {
        Mapping object = Sops.isEncrypted(target) ? target.without("sops") : target;
        String name = object.text("kind");
        Review review = new Review(
                name,
                flux && !Substitution.optsOut(object),
                vault ? VaultPlaceholders.of(object) : VaultPlaceholders.NONE,
                source != null,
                quantities);
        Field root = Field.root(review, object);
        Kind kind = kind(object.text("apiVersion"), name);
        try {
            judge(root, kind);
        } catch (Field.Undecided undecided) {
            // The rest is for the server to judge.
        }
        if (serverSide && review.errors() == 0) {
            judgeApply(root, kind);
        }
        if (review.findings().isEmpty()) {
            return List.of();
        }
        Locator locator = locator(source);
        return review.findings().stream()
                .map(finding -> finding.diagnostic().at(locator.find(finding.field(), at)))
                .toList();
    }

    private void judge(Field object, Kind kind) {
        Review review = object.review();
        if (kind.builtIn().isPresent()) {
            KindCheck.builtIn(object);
            TypeCheck.FULL.check(object, kind.builtIn().get());
        } else if (kind.version().isPresent()
                && KindCheck.isServed(kind.version().get())) {
            crdCheck = crdCheck == null ? new CrdCheck(rules) : crdCheck;
            crdCheck.object(object, kind.version().get());
        } else {
            Optional<Resource> crd = crds.definition(
                    GroupKind.of(object.node().text("apiVersion"), object.node().text("kind")));
            if (crd.isPresent()) {
                KindCheck.unserved(object, crd.get());
            } else {
                kindCheck = kindCheck == null ? new KindCheck(crds) : kindCheck;
                kindCheck.withoutCrd(object);
            }
            return;
        }
        if (review.errors() == 0 && !MetadataRules.isPlain(object.node().find("metadata"))) {
            MetadataRules.object(object);
        }
    }

    private static void judgeApply(Field object, Kind kind) {
        if (kind.builtIn().isPresent()) {
            ServerSideRules.builtIn(object, kind.builtIn().get());
            return;
        }
        ServerSideRules.custom(object);
        if (kind.version().isEmpty()) {
            ServerSideRules.withoutCrd(object);
        }
    }

    private Kind kind(String apiVersion, String name) {
        return kinds.computeIfAbsent(apiVersion, key -> new HashMap<>())
                .computeIfAbsent(name, key -> new Kind(FieldType.of(apiVersion, name), crds.version(apiVersion, name)));
    }

    private Locator locator(@Nullable Resource source) {
        return locators.computeIfAbsent(source == null ? policies : source, key -> {
            List<Mapping> documents = new ArrayList<>(policies);
            if (source != null) {
                documents.add(source.body());
            }
            return new Locator(documents);
        });
    }
}
