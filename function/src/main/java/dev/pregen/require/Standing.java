package dev.pregen.require;

import dev.pregen.check.Result;
import dev.pregen.cluster.LabelMatch;
import dev.pregen.cluster.UnseenNamespace;
import dev.pregen.config.Requirement;
import dev.pregen.config.ResourceFilters;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.gitops.Appliers;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.Ownership;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The Namespaces of a cluster that Kyverno's filters leave, and the objects in them. */
public final class Standing {
    private final Map<String, Held> namespaces = new LinkedHashMap<>();
    private final Map<String, List<ResourceId>> objects = new HashMap<>();
    private final ResourceFilters filters;
    private final Unfilled unfilled;

    /** A Namespace with its entry of {@link #objects}, so that no requirement has to look that up. */
    private record Held(Resource namespace, List<ResourceId> objects) {}

    private Standing(Result run) {
        this.filters = run.options().resourceFilters();
        this.unfilled = run.cluster().unfilled();
    }

    /**
     * The cluster as it will stand. Context is only looked up, so nothing says that the cluster gets it.
     *
     * @param counts which objects of the output to count
     */
    public static Standing planned(Result run, Predicate<Change> counts) {
        Standing standing = new Standing(run);
        Set<ResourceId> skipped = unapplied(run);
        for (Resource trigger : run.triggers()) {
            if (!trigger.isLocalConfig()) {
                standing.addNamespace(trigger);
            }
        }
        for (Change change : run.plan().changes()) {
            if (change.remains() && counts.test(change)) {
                standing.add(change.id());
                GroupKind type = change.id().type();
                if (type.equals(GroupKind.NAMESPACE) || SecretWrapper.TYPES.contains(type)) {
                    Resource object =
                            run.roles().place(Resource.of(change.after().orElseThrow()));
                    standing.addNamespace(object);
                    SecretWrapper.of(object).ifPresent(wrapper -> standing.add(wrapper.secret()));
                }
            }
        }
        Ownership others = run.setup().ownership();
        others.ids().filter(id -> !skipped.contains(id)).forEach(standing::add);
        // What the output of this set held before is in the plan, if it stays.
        for (Resource marked : run.roles().marked()) {
            if (others.generator(marked.id()).isPresent()) {
                standing.addNamespace(marked);
                SecretWrapper.of(marked).ifPresent(wrapper -> standing.add(wrapper.secret()));
            }
        }
        run.inputs().previous().stream()
                .flatMap(previous -> previous.unmarked().stream())
                .filter(beside -> !beside.isLocalConfig())
                .forEach(standing::addNamespace);
        others.namespaces()
                .filter(id -> !standing.namespaces.containsKey(id.name()))
                .sorted()
                .forEach(id -> standing.addUnseen(id.name()));
        run.roles().implied().unseen().keySet().forEach(implied -> standing.addUnseen(implied.name()));
        return standing;
    }

    /** The inputs that their applier passes over or deletes again. The plugin prints no file with Argo CD's skip marker. */
    private static Set<ResourceId> unapplied(Result run) {
        Set<ResourceId> skipped = new HashSet<>();
        Map<String, Boolean> byFile = new HashMap<>();
        for (Resource trigger : run.triggers()) {
            Source file = trigger.at().source();
            if (!trigger.isNamespace()
                    && (Appliers.isPassing(trigger)
                            || (run.inputs().destination().isPresent()
                                    && byFile.computeIfAbsent(
                                            file.name(), name -> file.text().contains(Scalars.ARGOCD_SKIP))))) {
                skipped.add(trigger.id());
                SecretWrapper.of(trigger).ifPresent(wrapper -> skipped.add(wrapper.secret()));
            }
        }
        return skipped;
    }

    /** The cluster as a dump shows it. */
    public static Standing dumped(Result run, List<Resource> dump) {
        if (dump.stream().noneMatch(Resource::isNamespace)) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    Position.NONE,
                    "the dump has no Namespace, so it cannot show which the cluster has",
                    "name namespaces among the kinds that kubectl get lists");
        }
        Standing standing = new Standing(run);
        boolean showsSecrets = dump.stream().anyMatch(object -> object.isSecret() && isLive(object));
        for (Resource object : dump) {
            Resource placed = run.roles().place(object);
            if (!placed.isLocalConfig()
                    && (placed.isNamespace() || !placed.body().isSet("metadata", "deletionTimestamp"))) {
                standing.addNamespace(placed);
                standing.add(placed.id());
                // Where the Secrets themselves are to be seen, a wrapper without one has failed.
                SecretWrapper.of(placed)
                        .filter(wrapper -> !showsSecrets && !hasFailed(placed))
                        .ifPresent(wrapper -> standing.add(wrapper.secret()));
            }
        }
        new TreeSet<>(standing.objects.keySet()).forEach(standing::addUnseen);
        return standing;
    }

    private static boolean isLive(Resource object) {
        return object.body().isSet("metadata", "uid");
    }

    private static boolean hasFailed(Resource wrapper) {
        return wrapper.body().list("status", "conditions").stream()
                .anyMatch(condition -> Set.of("Ready", "Synced").contains(condition.text("type"))
                        && condition.text("status").equals("False"));
    }

    private void add(ResourceId id) {
        objectsIn(id.namespace()).add(id);
    }

    private List<ResourceId> objectsIn(String namespace) {
        return objects.computeIfAbsent(namespace, name -> new ArrayList<>());
    }

    private void addNamespace(Resource object) {
        if (object.isNamespace()
                && !object.name().isEmpty()
                && filters.find(object).isEmpty()) {
            namespaces.putIfAbsent(object.name(), new Held(object, objectsIn(object.name())));
        }
    }

    private void addUnseen(String name) {
        if (!name.isEmpty() && !namespaces.containsKey(name)) {
            addNamespace(UnseenNamespace.named(name));
        }
    }

    /** The name of a Namespace, or of the one that an object is in. */
    public static String namespaceOf(Resource object) {
        return object.isNamespace() ? object.name() : object.namespace();
    }

    public Set<String> namespaces() {
        return Collections.unmodifiableSet(namespaces.keySet());
    }

    /** The Namespaces that hold an object, have no manifest, and that Kyverno's filters leave. */
    public Stream<String> undeclared() {
        return objects.keySet().stream()
                .filter(name -> !name.isEmpty()
                        && !name.equals("default")
                        && !namespaces.containsKey(name)
                        && filters.find(UnseenNamespace.named(name)).isEmpty());
    }

    public boolean has(ResourceId id) {
        return objects.getOrDefault(id.namespace(), List.of()).contains(id);
    }

    /** Whether any Namespace has an object of the kind. */
    public boolean hasKindOf(Requirement.Need need) {
        return objects.values().stream().flatMap(List::stream).anyMatch(id -> need.fits(id.type()));
    }

    /** What a Namespace lacks has no reason yet. */
    public Compliance judge(Requirement requirement) {
        return judge(List.of(requirement)).get(0);
    }

    /** All requirements take one pass, since most of its time goes to fetching each Namespace from memory. */
    List<Compliance> judge(List<Requirement> requirements) {
        List<Compliance> all = new ArrayList<>();
        for (Requirement requirement : requirements) {
            all.add(new Compliance(requirement, new ArrayList<>(), new ArrayList<>()));
        }
        for (Held held : namespaces.values()) {
            for (int i = 0; i < all.size(); i++) {
                judge(held, all.get(i));
            }
        }
        return all;
    }

    private void judge(Held held, Compliance compliance) {
        Requirement requirement = compliance.requirement();
        String name = held.namespace().name();
        try {
            if (requirement.excepts(name) || !selects(requirement.selector(), held.namespace())) {
                return;
            }
        } catch (Problem gap) {
            compliance
                    .shortfalls()
                    .add(new Compliance.Shortfall(name, null, "the labels that the selector reads are not known"));
            return;
        }
        boolean met = true;
        for (int i = 0; i < requirement.has().size(); i++) {
            Requirement.Need need = requirement.has().get(i);
            if (!anyFits(need, held.objects())) {
                compliance.shortfalls().add(new Compliance.Shortfall(name, need, ""));
                met = false;
            }
        }
        if (met) {
            compliance.met().add(name);
        }
    }

    private boolean selects(Selector selector, Resource namespace) {
        if (selector.requirements().isEmpty()) {
            return true;
        }
        Mapping labels = namespace.labels();
        boolean known = labels.gaps().isEmpty() && unfilled.isEmpty();
        return known ? selector.matches(labels) : LabelMatch.fits(selector, labels, unfilled);
    }

    private static boolean anyFits(Requirement.Need need, List<ResourceId> held) {
        for (int i = 0; i < held.size(); i++) {
            if (need.fits(held.get(i))) {
                return true;
            }
        }
        return false;
    }
}
