package dev.pregen.convert;

import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.MatchClause;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of trigger that a rule matches, and what they tell about its request. */
final class TriggerKinds {
    static final Cel REQUEST = Cel.atom("request", CelType.struct(Map.of()).asPartial());

    private final List<Watched> watched;
    private final Kinds kinds;

    /** @param version "*" for any */
    private record Watched(GroupKind type, String version) {
        String apiVersion() {
            String concrete = version.equals("*")
                    ? GroupKind.version(Kinds.preferredVersions().getOrDefault(type, "*"))
                    : version;
            return type.group().isEmpty() ? concrete : type.group() + "/" + concrete;
        }
    }

    TriggerKinds(MatchBlock match, Kinds kinds) {
        this.kinds = kinds;
        this.watched = match.filters().stream()
                .flatMap(filter -> filter.clauses().stream())
                .filter(clause -> clause.aspect() == MatchClause.Aspect.KIND)
                .flatMap(clause -> clause.written().list().stream())
                .flatMap(this::resolve)
                .distinct()
                .toList();
    }

    private Stream<Watched> resolve(Node written) {
        KindPattern pattern = KindPattern.parse(written.text());
        if (!pattern.subresource().isEmpty()) {
            throw new Inexpressible("the subresource " + written.text(), written.at());
        } else if (Wildcard.isPattern(pattern.kind())
                || Stream.of(pattern.group(), pattern.version())
                        .anyMatch(part -> !part.equals("*") && Wildcard.isPattern(part))) {
            throw new Inexpressible("the wildcard in the kind " + written.text(), written.at());
        }
        List<GroupKind> types = pattern.group().equals("*")
                ? kinds.all().stream()
                        .filter(type -> type.kind().equals(pattern.kind()))
                        .sorted(Comparator.comparing(GroupKind::group))
                        .toList()
                : List.of(new GroupKind(pattern.group(), pattern.kind()));
        if (types.isEmpty()) {
            throw new Inexpressible(
                    "the kind " + written.text() + ", whose group is unknown without its CRD among the inputs",
                    written.at());
        }
        // Kyverno looks existing triggers up by version, so a stable kind gets its one version.
        return types.stream()
                .map(type -> new Watched(
                        type,
                        pattern.version().equals("*")
                                        && GroupKind.version(Kinds.preferredVersions()
                                                        .getOrDefault(type, ""))
                                                .equals("v1")
                                ? "v1"
                                : pattern.version()));
    }

    Sequence resourceRules(List<String> operations) {
        Map<Mapping, List<String>> plurals = new LinkedHashMap<>();
        for (Watched each : watched) {
            Mapping api = Mapping.of(
                            "apiGroups", Sequence.ofTexts(List.of(each.type().group())))
                    .with("apiVersions", Sequence.ofTexts(List.of(each.version())));
            plurals.computeIfAbsent(api, absent -> new ArrayList<>()).add(kinds.plural(each.type()));
        }
        return Sequence.of(
                plurals.entrySet(),
                rule -> rule.getKey()
                        .with("operations", Sequence.ofTexts(operations))
                        .with("resources", Sequence.ofTexts(rule.getValue())));
    }

    /** The plurals that no CRD confirms. */
    List<String> guessedPlurals() {
        return watched.stream()
                .map(Watched::type)
                .filter(type -> kinds.scope(type) == Kinds.Scope.UNKNOWN)
                .map(kinds::plural)
                .distinct()
                .toList();
    }

    /** Whether a trigger, which is of one of these kinds, fits one of the patterns. */
    Cel fits(List<KindPattern> patterns) {
        List<Cel> tests = new ArrayList<>();
        int whole = 0;
        for (Watched each : watched) {
            List<String> versions = patterns.stream()
                    .filter(pattern -> new KindPattern(pattern.group(), "*", pattern.kind(), pattern.subresource())
                            .matches("", each.type()))
                    .map(KindPattern::version)
                    .toList();
            boolean anyVersion = versions.stream()
                    .anyMatch(version -> version.equals("*")
                            || (!each.version().equals("*") && Wildcard.matches(version, each.version())));
            whole += anyVersion ? 1 : 0;
            boolean ambiguous = watched.stream()
                    .anyMatch(other -> !other.equals(each)
                            && other.type().kind().equals(each.type().kind()));
            String group = each.type().group().isEmpty() ? "" : each.type().group() + "/";
            List<String> apiVersions = (anyVersion
                            ? List.of(each.version())
                            : each.version().equals("*") ? versions : List.<String>of())
                    .stream().map(version -> group + version).toList();
            Cel isKind = CelPaths.field(object(), "kind")
                    .compare("==", Cel.string(each.type().kind()));
            tests.add(
                    anyVersion && !ambiguous
                            ? isKind
                            : CelLogic.both(
                                    isKind,
                                    WildcardTests.matchesAny(apiVersions, CelPaths.field(object(), "apiVersion"))));
        }
        return whole == watched.size() ? Cel.TRUE : CelLogic.any(tests);
    }

    boolean areNamespaces() {
        return watched.stream().allMatch(each -> each.type().equals(GroupKind.NAMESPACE));
    }

    boolean areNamespaced() {
        return watched.stream().allMatch(each -> kinds.scope(each.type()) == Kinds.Scope.NAMESPACED);
    }

    Cel object() {
        CelType type = CelType.union(watched.stream()
                .map(each -> CelType.ofObject(each.apiVersion(), each.type(), kinds))
                .toList());
        return Cel.atom("object", type).withDynamic(true);
    }

    Cel name() {
        return CelPaths.field(object(), "metadata", "name");
    }

    /** For a Namespace its own name, and "" for other cluster-scoped triggers. */
    Cel namespace() {
        Cel own = CelPaths.field(object(), "metadata", "namespace").orElse(Cel.string(""));
        return CelLogic.choice(fits(List.of(new KindPattern("", "*", "Namespace", ""))), name(), own);
    }

    Cel requestField(String field) {
        CelType user = CelType.struct(Map.of("username", CelType.TEXT, "groups", CelType.listOf(CelType.TEXT)))
                .asPartial();
        return switch (field) {
            case "object" -> object();
            case "name" -> name();
            case "namespace" -> namespace();
            case "operation" -> Cel.atom("request.operation", CelType.NAME);
            case "userInfo" -> Cel.atom("request.userInfo", user);
            case "kind" ->
                Cel.atom(
                        "request.kind",
                        CelType.struct(Map.of("kind", CelType.NAME, "version", CelType.NAME))
                                .asPartial());
            default -> throw new Inexpressible("request." + field);
        };
    }
}
