package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What rbac prints and judges, against a real API server. */
class RbacHosts {
    private static final String OURS = "app.kubernetes.io/managed-by=pregen";
    private static final String KINDS =
            "configmaps,secrets,resourcequotas,networkpolicies,roles,rolebindings,externalsecrets";
    private static final String ACCESS = "testdata/rbac/check/resources.yaml --policy testdata/rbac/check/policy.yaml";

    private static final String KYVERNO = "testdata/rbac/kyverno-check";
    private static ApiServer server;
    private static int accounts;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        server = ApiServer.start(scratch);
        server.define("external-secrets.io", "v1", "ExternalSecret", "Namespaced");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kptfile-examples/quickstart/namespaces.yaml kptfile-examples/quickstart/pull-secret.yaml --policy kptfile-examples/quickstart/policy.yaml",
                "kptfile-examples/both-dialects/namespaces.yaml --context kptfile-examples/both-dialects/ca-bundle.yaml --policy kptfile-examples/both-dialects/generating-policy.yaml",
                ACCESS
            })
    void thePrintedRoleAppliesAndPrunesAndHasNoSpareRule(String inputs) {
        List<Resource> output = prepare(inputs);
        String clientSide = grant(inputs, "", -1).account();
        String serverSide = grant(inputs, " --server-side", -1).account();
        int rules = Json.parse(pregen("rbac --format json " + inputs, "").out())
                .list("items")
                .get(0)
                .list("rules")
                .size();
        List<Granted> reduced =
                IntStream.range(0, rules).mapToObj(i -> grant(inputs, "", i)).toList();
        awaitRbac();

        assertThat(reduced).hasSizeGreaterThan(1).allSatisfy(less -> {
            assertThat(apply(output, less.account()).err()).as(less.rbac()).containsAnyOf("forbidden", "Forbidden");
            assertThat(pregen(
                                    "rbac --check --context - --service-account " + less.account() + " " + inputs,
                                    less.rbac())
                            .out())
                    .contains("refused: ");
            clear();
        });

        // kubectl prunes only in the namespaces that it applies to.
        Set<String> namespaces = new HashSet<>();
        List<Resource> kept = output.stream()
                .filter(object -> namespaces.add(object.namespace()))
                .map(RbacHosts::edited)
                .toList();
        List<String> prune = new ArrayList<>(List.of("--prune", "-l", OURS));
        output.stream()
                .map(object -> "--prune-allowlist=" + (object.type().group().isEmpty() ? "core/" : "")
                        + object.apiVersion() + "/" + object.kind())
                .distinct()
                .forEach(prune::add);
        Shell.succeeded(apply(output, clientSide));
        assertThat(live()).containsExactlyInAnyOrderElementsOf(keys(output));
        assertThat(Shell.succeeded(apply(kept, clientSide, prune.toArray(String[]::new))))
                .contains("configured", "pruned");
        assertThat(live()).containsExactlyInAnyOrderElementsOf(keys(kept));
        clear();

        Shell.succeeded(apply(output, serverSide, "--server-side"));
        assertThat(live()).containsExactlyInAnyOrderElementsOf(keys(output));
        String kinds = output.stream().map(Resource::kind).distinct().collect(Collectors.joining(","));
        Shell.succeeded(server.kubectl("", "delete", kinds, "-A", "-l", OURS, "--wait=false", as(serverSide)));
        assertThat(live()).isEmpty();
    }

    @Test
    void theCheckAgreesWithTheServerOnEveryObject() throws IOException {
        List<Resource> output = prepare(ACCESS);
        String written = Files.readString(Pregen.ROOT.resolve("testdata/rbac/check/accounts.yaml"));
        Shell.succeeded(server.kubectl(list(Yaml.parse(written).list()), "apply", "-f", "-"));
        server.await(
                "the role is aggregated",
                () -> server.kubectl("", "get", "clusterrole", "gathered", "-o", "jsonpath={.rules}")
                        .out()
                        .matches("(?s)(?=.*escalate)(?=.*rolebindings).*"));
        awaitRbac();
        String dump = Shell.succeeded(
                server.kubectl("", "get", "-A", "-o", "yaml", "clusterroles,clusterrolebindings,roles,rolebindings"));

        Set<Integer> counts = new HashSet<>();
        for (String account : List.of(
                "ci/gathered", "ci/writer", "ci/any-log", "ci/named-leave", "ci/viewer", "ci/unbound", "shop/owner")) {
            for (boolean serverSide : List.of(false, true)) {
                apply(output, account, "--server-side=" + serverSide);
                List<String> applied = live();
                List<String> refused = keys(output).stream()
                        .filter(key -> !applied.contains(key))
                        .toList();
                String check = "rbac --check --format json --allow rbac-incomplete --context - --service-account "
                        + account + (serverSide ? " --server-side " : " ") + ACCESS;
                assertThat(judged(check, dump, "refused")).as(check).containsExactlyInAnyOrderElementsOf(refused);
                assertThat(judged(check, dump, "undecided")).as(check).isEmpty();
                // Without the built-in roles it may not know, but it is never wrong.
                List<String> surely = judged(check, written, "refused");
                assertThat(surely).as(check).isSubsetOf(refused);
                assertThat(refused)
                        .as(check)
                        .isSubsetOf(Stream.concat(surely.stream(), judged(check, written, "undecided").stream())
                                .toList());
                counts.add(refused.size());
                clear();
            }
        }
        assertThat(counts).contains(0, 2, 3, 6);
    }

    @Test
    void theCheckOfKyvernoAgreesWithTheServer() throws IOException {
        Path folder = Pregen.ROOT.resolve(KYVERNO);
        String inputs = "%1$s/namespaces.yaml --policy %1$s/policy.yaml --context %1$s/source.yaml".formatted(KYVERNO);
        List<Resource> output = prepare(inputs);
        Shell.succeeded(server.kubectl(
                list(Yaml.parse(Files.readString(folder.resolve("install.yaml")))
                        .list()),
                "apply",
                "-f",
                "-"));
        List<Node> printed = Json.parse(
                        pregen("rbac --for kyverno --format json " + inputs, "").out())
                .list("items");
        List<Node> rules = printed.get(0).list("rules");
        List<List<Node>> grants = new ArrayList<>(List.of(
                printed,
                Yaml.parse(Files.readString(folder.resolve("in-shop.yaml"))).list()));
        for (Node dropped : rules) {
            List<Node> fewer =
                    rules.stream().filter(rule -> !rule.equals(dropped)).toList();
            grants.add(List.of(printed.get(0).mapping().with("rules", Sequence.of(fewer)), printed.get(1)));
        }

        String check = "rbac --for kyverno --check --format json --context - " + inputs;
        Set<Integer> counts = new HashSet<>();
        for (List<Node> grant : grants) {
            Shell.succeeded(server.kubectl(list(grant), "apply", "-f", "-"));
            awaitAggregation(grant);
            List<String> refused = output.stream()
                    .filter(target -> !kyvernoCanGenerate(target))
                    .map(target -> "tenant/" + target.name())
                    .toList();
            String dump = Shell.succeeded(server.kubectl(
                    "", "get", "-A", "-o", "yaml", "clusterroles,clusterrolebindings,roles,rolebindings"));
            // The answer is the same from the grant alone, with the stock roles assumed.
            for (String rbac : List.of(dump, list(grant))) {
                assertThat(Json.parse(pregen(check, rbac).out())
                                .list("controllers")
                                .get(0)
                                .list("findings"))
                        .as(list(grant))
                        .allMatch(finding -> finding.text("verdict").equals("refused"))
                        .map(finding -> finding.text("rule"))
                        .containsExactlyInAnyOrderElementsOf(refused);
            }
            counts.add(refused.size());
            Shell.succeeded(server.kubectl(list(grant), "delete", "-f", "-"));
            clear();
        }
        assertThat(counts).containsExactlyInAnyOrder(0, 1, 3);
    }

    /** Makes the background controller's requests for a target, with a dry run of the one that creates it. */
    private static boolean kyvernoCanGenerate(Resource target) {
        String account = as("kyverno/kyverno-background-controller");
        boolean synchronize = Set.of("settings", "login").contains(target.name());
        String scope = target.name().equals("robot") ? "--namespace=shop" : "--all-namespaces";
        return Stream.of((synchronize ? "get list create update delete" : "get create").split(" ", -1))
                        .allMatch(verb -> server.kubectl("", "auth", "can-i", verb, target.kind(), scope, account)
                                        .exit()
                                == 0)
                && server.kubectl(list(List.of(target.body())), "create", "--dry-run=server", "-f", "-", account)
                                .exit()
                        == 0;
    }

    /** Waits until Kyverno's role has the rules of its core part and of the grant, and no others. */
    private static void awaitAggregation(List<Node> grant) {
        List<Node> added =
                grant.get(0).text("kind").equals("ClusterRole") ? grant.get(0).list("rules") : List.of();
        server.await("the role is aggregated", () -> {
            List<Node> rules = Json.parse(
                            server.kubectl("", "get", "clusterrole", "kyverno:background-controller", "-o", "json")
                                    .out())
                    .list("rules");
            return rules.containsAll(added) && rules.size() == added.size() + 2;
        });
        awaitRbac();
    }

    private record Granted(String account, String rbac) {}

    /** Installs the printed role, less one rule if there is one at the index, for a new account. */
    private static Granted grant(String inputs, String flags, int removed) {
        String name = "account-" + accounts++;
        String printed =
                Shell.succeeded(pregen("rbac --format json --service-account ci/" + name + flags + " " + inputs, ""));
        List<Node> objects = Json.parse(printed.replace("pregen-applier", name)).list("items");
        List<Node> rules = new ArrayList<>(objects.get(0).list("rules"));
        if (removed >= 0) {
            rules.remove(removed);
        }
        String rbac = list(List.of(objects.get(0).mapping().with("rules", Sequence.of(rules)), objects.get(1)));
        Shell.succeeded(server.kubectl(rbac, "create", "-f", "-"));
        return new Granted("ci/" + name, rbac);
    }

    /** The authorizer's caches lag, but keep the order of writes: once it knows a new grant, it knows all before it. */
    private static void awaitRbac() {
        String last = grant(ACCESS, "", -1).account();
        server.await(
                "the authorizer has caught up",
                () -> server.kubectl("", "auth", "can-i", "list", "roles", as(last))
                                .exit()
                        == 0);
    }

    /** The generated objects, once their namespaces exist and hold none of them. */
    private static List<Resource> prepare(String inputs) {
        List<Resource> output =
                Yaml.read(new Source("", Shell.succeeded(pregen("render --only-generated " + inputs, "")))).stream()
                        .filter(document -> !document.isEmpty())
                        .map(document -> Resource.of(document.root()))
                        .toList();
        Shell.succeeded(server.kubectl(
                list(output.stream()
                        .map(Resource::namespace)
                        .distinct()
                        .map(name -> Yaml.parse("{apiVersion: v1, kind: Namespace, metadata: {name: " + name + "}}"))
                        .toList()),
                "apply",
                "-f",
                "-"));
        clear();
        return output;
    }

    private static Resource edited(Resource object) {
        Mapping metadata = object.body().mapping("metadata");
        return Resource.of(object.body()
                .with(
                        "metadata",
                        metadata.with("labels", metadata.mapping("labels").with("edited", "yes"))));
    }

    private static Output apply(List<Resource> objects, String account, String... flags) {
        return server.kubectl(
                list(objects.stream().map(Resource::body).toList()),
                Stream.concat(Stream.of("apply", "-f", "-", as(account)), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static List<String> live() {
        return keys(
                Json.parse(Shell.succeeded(server.kubectl("", "get", KINDS, "-A", "-l", OURS, "-o", "json")))
                        .list("items")
                        .stream()
                        .map(Resource::of)
                        .toList());
    }

    private static void clear() {
        Shell.succeeded(server.kubectl("", "delete", KINDS, "-A", "-l", OURS, "--wait=false"));
    }

    private static List<String> judged(String command, String rbac, String verdict) {
        return Json.parse(pregen(command, rbac).out()).list("findings").stream()
                .filter(finding -> finding.text("verdict").equals(verdict))
                .map(finding -> finding.text("id"))
                .toList();
    }

    private static List<String> keys(List<Resource> objects) {
        return objects.stream().map(object -> object.id().key()).toList();
    }

    private static String as(String account) {
        return "--as=system:serviceaccount:" + account.replace('/', ':');
    }

    private static String list(List<? extends Node> objects) {
        return Json.write(Mapping.builder()
                .put("apiVersion", "v1")
                .put("kind", "List")
                .put("items", Sequence.of(objects))
                .build());
    }

    private static Output pregen(String command, String stdin) {
        return Pregen.run(Pregen.ROOT, stdin.getBytes(UTF_8), Map.of(), List.of(command.split(" ", -1)));
    }
}
