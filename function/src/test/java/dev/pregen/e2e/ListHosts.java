package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pregen.cluster.ApiCall;
import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.cluster.ServerDefaults;
import dev.pregen.cluster.TestMocks;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An apiCall for a list gets what a real API server answers. */
class ListHosts {
    private static final String KINDS =
            "namespaces,secrets,services,pods,nodes,replicationcontrollers,jobs,events,resourceslices,widgets,crds";

    private static ApiServer server;
    private static Lookups written;
    private static Lookups dumped;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        server = ApiServer.start(scratch);
        List<Resource> objects = new ArrayList<>(DefaultsHosts.install(server));
        for (String namespace : List.of("a", "a-b")) {
            for (String yaml :
                    List.of("Namespace, metadata: {name: %s}", "Secret, metadata: {name: s, namespace: %s}")) {
                objects.add(Resource.of(Yaml.parse("{apiVersion: v1, kind: " + yaml.formatted(namespace) + "}")));
            }
        }
        // An APIService with nothing behind it would break discovery.
        String json = objects.stream()
                .filter(each -> !DefaultsHosts.isInstalled(each) && !each.kind().equals("APIService"))
                .map(each -> Json.write(each.body()))
                .collect(Collectors.joining("\n"));
        Shell.succeeded(server.kubectl(json, "create", "-f", "-"));
        written = lookups(objects);
        dumped = lookups(
                Json.parse(Shell.succeeded(server.kubectl("", "get", KINDS, "-A", "-o", "json"))).list("items").stream()
                        .map(Resource::of)
                        .toList());
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    private static Lookups lookups(List<Resource> objects) {
        ServerDefaults defaults = new ServerDefaults(objects);
        List<Resource> admitted = objects.stream().map(defaults::admit).toList();
        return new Lookups(new OfflineCluster(Kinds.of(objects), defaults, TestMocks.NONE, admitted), admitted.get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/api/v1/secrets?limit=1",
                "/api/v1/secrets?limit=3",
                "/api/v1/secrets?limit=4",
                "/api/v1/namespaces/default/secrets?limit=-1",
                "/api/v1/secrets?limit=2&labelSelector=!absent",
                "/api/v1/secrets?limit=1&fieldSelector=type=Opaque",
                "/api/v1/secrets?fieldSelector=type!=Opaque,metadata.namespace==default,",
                "/api/v1/services?fieldSelector=spec.type=ClusterIP,metadata.name!=kubernetes",
                "/api/v1/services?fieldSelector=spec.clusterIP=None",
                "/api/v1/namespaces?fieldSelector=status.phase=Active,metadata.name=bare",
                "/api/v1/nodes?fieldSelector=spec.unschedulable=false",
                "/api/v1/pods?fieldSelector=spec.restartPolicy=Always,spec.schedulerName=default-scheduler",
                "/api/v1/pods?fieldSelector=spec.serviceAccountName=default,spec.hostNetwork=true,spec.nodeName=bare",
                "/api/v1/namespaces/default/events?fieldSelector=involvedObject.kind=Pod,involvedObject.uid=,reason=Pulled",
                "/api/v1/namespaces/default/events?fieldSelector=source=kubelet,type=Normal,reportingComponent=",
                "/apis/resource.k8s.io/v1/resourceslices?fieldSelector=spec.driver=example.com,spec.nodeName=bare",
                "/apis/example.com/v1/widgets?fieldSelector=spec.colour=red",
                "/apis/example.com/v1/widgets?fieldSelector=spec.size=3,spec.shiny=true",
                "/apis/example.com/v1/widgets?fieldSelector=spec.size=&limit=1"
            })
    void manifestsGiveTheServersAnswer(String path) {
        assertThat(summary(ask(written, path))).isEqualTo(summary(askServer(path)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/api/v1/pods?fieldSelector=status.phase=Pending,status.podIP=,status.nominatedNodeName=",
                "/api/v1/services?fieldSelector=spec.clusterIP=10.0.0.1",
                "/api/v1/replicationcontrollers?fieldSelector=status.replicas=0",
                "/apis/batch/v1/jobs?fieldSelector=status.successful=0"
            })
    void whatTheClusterAssignsIsKnownOnlyFromADump(String path) {
        assertThatThrownBy(() -> ask(written, path)).hasMessageContaining("only a cluster knows");
        assertThat(summary(ask(dumped, path))).isEqualTo(summary(askServer(path)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/api/v1/configmaps?fieldSelector=type=Opaque",
                "/api/v1/namespaces?fieldSelector=metadata.namespace=",
                "/api/v1/pods?fieldSelector=spec.priorityClassName=",
                "/apis/apps/v1/replicasets?fieldSelector=status.replicas=0",
                "/apis/example.com/v1/widgets?fieldSelector=spec.note=none"
            })
    void bothRefuseAFieldThatTheKindLacks(String path) {
        assertThat(server.kubectl("", "get", "--raw", path).err()).contains("BadRequest");
        assertThatThrownBy(() -> ask(written, path)).hasMessageContaining("is not supported");
    }

    @Test
    void continueGivesTheNextPage() {
        String first = "/api/v1/secrets?limit=1";
        String next = "/api/v1/secrets?limit=2&continue=";
        assertThat(summary(ask(written, next + ask(written, first).text("metadata", "continue"))))
                .isEqualTo(summary(askServer(next + askServer(first).text("metadata", "continue"))));
    }

    private static Node ask(Lookups lookups, String path) {
        return new ApiCall().get(path, lookups, Position.NONE).orElseThrow();
    }

    private static Node askServer(String path) {
        return Json.parse(Shell.succeeded(server.kubectl("", "get", "--raw", path)));
    }

    private static List<String> summary(Node list) {
        assertThat(list.list("items")).isNotEmpty();
        return Stream.concat(
                        Stream.of(
                                "is last: " + list.text("metadata", "continue").isEmpty(),
                                "remaining: " + list.find("metadata", "remainingItemCount")),
                        list.list("items").stream()
                                .map(item -> item.text("metadata", "namespace") + " " + item.text("metadata", "name"))
                                .sorted())
                .toList();
    }
}
