package dev.pregen.host.follow;

import dev.pregen.gitops.argocd.ArgoCluster;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Clusters by their server and by their name. One may lack either. */
final class ClusterIndex {
    private final Set<ArgoCluster> all = new LinkedHashSet<>();
    private final Map<String, ArgoCluster> byServer = new HashMap<>();
    private final Map<String, ArgoCluster> byName = new HashMap<>();

    void add(ArgoCluster cluster) {
        all.add(cluster);
        byServer.put(plain(cluster.server()), cluster);
        byName.put(cluster.name(), cluster);
    }

    void remove(ArgoCluster cluster) {
        all.remove(cluster);
        byServer.remove(plain(cluster.server()), cluster);
        byName.remove(cluster.name(), cluster);
    }

    /** The name counts only where one side has no server. */
    Optional<ArgoCluster> find(String name, String server) {
        return Optional.ofNullable(server.isEmpty() ? null : byServer.get(plain(server)))
                .or(() -> Optional.ofNullable(name.isEmpty() ? null : byName.get(name))
                        .filter(named -> server.isEmpty() || named.server().isEmpty()));
    }

    List<ArgoCluster> all() {
        return List.copyOf(all);
    }

    /** Argo CD drops a last slash. */
    static String plain(String server) {
        return server.endsWith("/") ? server.substring(0, server.length() - 1) : server;
    }
}
