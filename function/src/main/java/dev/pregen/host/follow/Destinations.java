package dev.pregen.host.follow;

import dev.pregen.config.ArgoDestination;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells which cluster an Application is for. The hub is the cluster that runs Argo CD. */
public final class Destinations {
    

    private final PolicySet set;
    private final List<Resource> secrets;

    /** Those with a Secret, and those of the PolicySet. One of the latter may lack its name or its server. */
    private final List<ArgoCluster> clusters = new ArrayList<>();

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
        secrets.forEach(secret -> ArgoCluster.of(secret).ifPresent(clusters::add));
        // Clusters that each run an Argo CD have one name, and nothing else in common.
 Optional<ArgoCluster> known = set.destination().flatMap(given -> find(given.name(), given.server()));
 set.fleet().stream()
 .filter(other -> known.isEmpty() || !known.equals(find(other.name(), other.server())))
 .filter(other -> set.destination().filter(given -> given.name().equals(other.name()) && given.server().equals(other.server())).isEmpty())
 .forEach(this::add);
        this.own = set.destination().map(this::add);
    }

    private ArgoCluster add(ArgoDestination given) {
        Optional<ArgoCluster> known = find(given.name(), given.server());
        ArgoCluster base = known.orElse(new ArgoCluster("", "", "", Mapping.empty(), Mapping.empty()));
        ArgoCluster cluster = new ArgoCluster(
                given.name().isEmpty() ? base.name() : given.name(),
                given.server().isEmpty() ? base.server() : plain(given.server()),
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
        return cluster;
    }

    private Optional<ArgoCluster> find(String name, String server) {
        return Stream.concat(clusters.stream(), Stream.of(ArgoCluster.LOCAL))
                .filter(cluster -> is(cluster, name, server))
                .findFirst();
    }

    private static boolean is(ArgoCluster cluster, String name, String server) {
        return (server.isEmpty() || cluster.server().isEmpty()) ? !name.isEmpty() && name.equals(cluster.name())
                : plain(server).equals(plain(cluster.server()));
    }

    private static String plain(String server) {
        return server.endsWith("/") ? server.substring(0, server.length() - 1) : server;
    }

    private static boolean isLocal(ArgoCluster cluster) {
        return plain(cluster.server()).equals(ArgoCluster.LOCAL.server());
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
        return List.copyOf(clusters);
    }

    /** The Secrets that cannot be read, if their Applications would count. */
 List<Resource> encrypted() {
 return secrets.stream().filter(secret -> own.isEmpty() && ArgoCluster.of(secret).isEmpty()).toList();
 }

 /** Whether the labels of this cluster's Secret are known. */
    boolean isDescribed() {
        Stream<ArgoCluster> inGit = secrets.stream().flatMap(secret -> ArgoCluster.of(secret).stream());
        return set.destination().filter(given -> !given.metadata().isEmpty()).isPresent()
                || inGit.anyMatch(cluster ->
                        own.isEmpty() || is(cluster, own.get().name(), own.get().server()));
    }

    private static Problem lacks(Position at, String field, String why) {
        return new Problem(
                InputCode.INVALID_CONFIG,
                at,
                "this destination has no " + field + ", and " + why,
                "give it both name and server, as argocd cluster list shows them");
    }
}
