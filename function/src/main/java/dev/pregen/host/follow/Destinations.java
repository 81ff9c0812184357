package dev.pregen.host.follow;

import dev.pregen.config.ArgoDestination;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells which cluster an Application is for. The hub is the cluster that runs Argo CD. */
public final class Destinations {

    private final PolicySet set;
    private final List<Resource> secrets;

    /** Those with a Secret, and those of the PolicySet. One of the latter may lack its name or its server. */
    private final ClusterIndex clusters = new ClusterIndex();

    private final Map<ArgoCluster, Resource> secretOf = new HashMap<>();
    private final ClusterIndex inGit = new ClusterIndex();
    private final ClusterIndex fleet = new ClusterIndex();
    private final Set<Diagnostic> problems = new LinkedHashSet<>();
    private final Optional<ArgoCluster> own;

    /** Where an object is. */
    public enum Place {
        HERE,
        HUB,
        ELSEWHERE
    }

    Destinations(PolicySet set, List<Resource> secrets) {
        this.set = set;
        this.secrets = secrets;
        for (Resource secret : secrets) {
            ArgoCluster.of(secret).ifPresent(cluster -> {
                clusters.add(cluster);
                inGit.add(cluster);
                secretOf.put(cluster, secret);
            });
        }
        // Clusters that each run an Argo CD have one name, and nothing else in common.
        Optional<ArgoCluster> known = set.destination().flatMap(given -> find(given.name(), given.server()));
        set.fleet().stream()
                .filter(other -> known.isEmpty() || !known.equals(find(other.name(), other.server())))
                .filter(other -> set.destination()
                        .filter(given -> given.name().equals(other.name())
                                && given.server().equals(other.server()))
                        .isEmpty())
                .forEach(this::add);
        this.own = set.destination().map(this::add);
    }

    private ArgoCluster add(ArgoDestination given) {
        Optional<ArgoCluster> known = find(given.name(), given.server());
        ArgoCluster base = known.orElse(new ArgoCluster("", "", "", Mapping.empty(), Mapping.empty()));
        inGit.find(given.name(), given.server())
                .or(() -> inGit.find(given.name(), ""))
                .ifPresent(cluster -> disagreement(given, cluster)
                        .ifPresent(field -> problems.add(Diagnostic.of(
                                InputCode.CONFLICTING_INPUTS,
                                given.at(),
                                "this destination and " + secretOf.get(cluster) + " are one cluster, and differ in "
                                        + field,
                                "correct it, or leave it out of the destination, since the Secret supplies it"))));
        ArgoCluster cluster = new ArgoCluster(
                given.name().isEmpty() ? base.name() : given.name(),
                given.server().isEmpty() ? base.server() : ClusterIndex.plain(given.server()),
                base.project(),
                ChartValues.merged(
                        ChartValues.merged(Mapping.of(ArgoCluster.SECRET_TYPE, "cluster"), base.labels()),
                        given.metadata().mapping("labels")),
                ChartValues.merged(base.annotations(), given.metadata().mapping("annotations")));
        // The hub has a Secret only to give it another name, labels or annotations.
        if (!base.equals(ArgoCluster.LOCAL)
                || !cluster.name().equals(base.name())
                || !given.metadata().isEmpty()) {
            clusters.remove(base);
            clusters.add(cluster);
        }
        fleet.add(cluster);
        return cluster;
    }

    private static Optional<String> disagreement(ArgoDestination given, ArgoCluster cluster) {
        boolean name = given.name().equals(cluster.name());
        boolean server = ClusterIndex.plain(given.server()).equals(ClusterIndex.plain(cluster.server()));
        if (name != server && !given.name().isEmpty() && !given.server().isEmpty()) {
            return Optional.of(name ? "the server" : "the name");
        }
        Mapping labels = given.metadata().mapping("labels");
        return labels.keys().stream()
                .filter(key -> !labels.find(key).equals(cluster.labels().find(key)))
                .map(key -> "the label " + key)
                .findFirst();
    }

    /** Where a destination contradicts a Secret. */
    Set<Diagnostic> problems() {
        return problems;
    }

    /** Whether a cluster is that of some destination. */
    public boolean isInFleet(ArgoCluster cluster) {
        return fleet.find(cluster.name(), cluster.server()).isPresent();
    }

    private Optional<ArgoCluster> find(String name, String server) {
        boolean local = server.isEmpty()
                ? name.equals(ArgoCluster.LOCAL.name())
                : ClusterIndex.plain(server).equals(ArgoCluster.LOCAL.server());
        return clusters.find(name, server).or(() -> local ? Optional.of(ArgoCluster.LOCAL) : Optional.empty());
    }

    private static boolean isLocal(ArgoCluster cluster) {
        return ClusterIndex.plain(cluster.server()).equals(ArgoCluster.LOCAL.server());
    }

    /** Where the listed Applications are. With no destination, all that Argo CD applies counts as here. */
    Place hub() {
        return own.map(Destinations::isLocal).orElse(true) ? Place.HERE : Place.HUB;
    }

    /** The cluster that an Application names, if it is known. */
    public Optional<ArgoCluster> named(Resource application) {
        Mapping destination = application.body().mapping("spec", "destination");
        return find(destination.text("name"), destination.text("server"));
    }

    /** Where an Application that is in some place puts its objects. Throws a {@link Problem} if that cannot be told. */
    Place of(Resource application, Place place) {
        Mapping destination = application.body().mapping("spec", "destination");
        Optional<ArgoCluster> named = named(application);
        if (own.isEmpty()
                || named.filter(Destinations::isLocal).isPresent()
                || (destination.text("name") + destination.text("server")).isEmpty()) {
            return place;
        }
        String field = destination.text("server").isEmpty() ? "name" : "server";
        if (named.isEmpty()
                && (field.equals("name") ? own.get().name() : own.get().server()).isEmpty()) {
            throw lacks(set.destination().orElseThrow().at(), field, application.id() + " names its cluster by that");
        }
        // An Application that is in another cluster than the hub is for an Argo CD there, with clusters of its own.
        return place == hub() && named.equals(own) ? Place.HERE : Place.ELSEWHERE;
    }

    /** Those that a cluster generator finds. Throws a {@link Problem} if one is not described well enough. */
    List<ArgoCluster> withSecrets() {
        for (ArgoDestination given : set.fleet()) {
            ArgoCluster cluster = find(given.name(), given.server()).orElseThrow();
            if (cluster.name().isEmpty() || cluster.server().isEmpty()) {
                throw lacks(given.at(), cluster.name().isEmpty() ? "name" : "server", "a cluster generator needs it");
            }
        }
        return clusters.all();
    }

    /** The Secrets that cannot be read, if their Applications would count. */
    List<Resource> encrypted() {
        return secrets.stream()
                .filter(secret -> own.isEmpty() && ArgoCluster.of(secret).isEmpty())
                .toList();
    }

    /** Whether the labels of this cluster's Secret are known. */
    boolean isDescribed() {
        return set.destination()
                .map(given -> !given.metadata().isEmpty()
                        || inGit.find(given.name(), given.server()).isPresent())
                .orElse(!secretOf.isEmpty());
    }

    private static Problem lacks(Position at, String field, String why) {
        return new Problem(
                InputCode.INVALID_CONFIG,
                at,
                "this destination has no " + field + ", and " + why,
                "give it both name and server, as argocd cluster list shows them");
    }
}
