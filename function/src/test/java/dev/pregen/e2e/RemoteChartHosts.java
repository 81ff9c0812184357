package dev.pregen.e2e;

import static dev.pregen.support.ArgoObjects.appOfApps;
import static dev.pregen.support.ArgoObjects.application;
import static dev.pregen.support.ArgoObjects.source;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.pregen.Folders;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Charts that kustomize and Helm fetch, from a repository on loopback. */
class RemoteChartHosts {
    private static final String TEMPLATE = namespace("{{ .Chart.Name }}", "tier: {{ .Values.tier }}");

    private final List<String> fetched = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String url;
    private SampleRepository repository;

    @BeforeEach
    void aChartRepository(@TempDir Path scratch) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        url = "http://127.0.0.1:" + server.getAddress().getPort();
        Path served = scratch.resolve("served");
        for (String release : List.of("1.0.0=bronze", "1.1.0=gold")) {
            String[] parts = release.split("=", -1);
            new SampleRepository(served, Map.of())
                    .write("bank/Chart.yaml", "{apiVersion: v2, name: bank, version: " + parts[0] + "}")
                    .write("bank/values.yaml", "tier: " + parts[1])
                    .write("bank/templates/_helpers.tpl", "{{ define \"bank.tier\" }}gold{{ end }}")
                    .write("bank/templates/namespace.yaml", TEMPLATE);
            Shell.in(served).ok("helm", "package", "bank");
        }
        Shell.in(served).ok("helm", "repo", "index", ".");
        server.createContext("/", exchange -> {
            fetched.add(exchange.getRequestURI().getPath());
            byte[] file = Files.readAllBytes(
                    served.resolve(exchange.getRequestURI().getPath().substring(1)));
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
            exchange.close();
        });
        server.start();
        repository = appOfApps(scratch.resolve("repository"))
                .with("PATH", System.getenv("PATH"))
                .with("HOME", scratch.toString())
                .write(
                        "argocd/web.yaml",
                        application("web", source("web"), "destination: {name: in-cluster, namespace: shop}"));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void umbrella() {
        repository
                .write(
                        "web/Chart.yaml",
                        "{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: bank, version: 1.x, repository: '"
                                + url + "'}]}")
                .write("web/values.yaml", "tier: bronze")
                .write("web/templates/namespace.yaml", TEMPLATE);
    }

    @Test
    void aDependencyIsFetchedOnceAndNeverIntoTheRepository() {
        umbrella();
        repository.write("argocd/again.yaml", application("again", source("web")));
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4", "web=4");
        assertThat(fetched).containsOnlyOnce("/bank-1.1.0.tgz");
        assertThat(repository.root().resolve("web/charts")).doesNotExist();
    }

    @Test
    void theLockChoosesTheVersion() {
        umbrella();
        repository.write("web/Chart.lock", "dependencies: [{name: bank, version: 1.0.0, repository: '" + url + "'}]");
        assertThat(repository.quotas()).containsExactly("bank=4", "shop=4", "web=4");
    }

    @Test
    void offlineTheRestIsBuiltIfItCanBe() {
        umbrella();
        assertThat(repository.quotas("--offline")).containsExactly("shop=4", "web=4");
        repository.write("web/templates/namespace.yaml", namespace("web", "tier: {{ include \"bank.tier\" . }}"));
        assertThat(repository.refused("render", "--offline")).contains("does not build without the dependencies");
        assertThat(fetched).isEmpty();
        assertThat(repository.quotas()).contains("web=16");
    }

    @Test
    void aFailedFetchIsAnError() {
        umbrella();
        server.stop(0);
        assertThat(repository.refused("render")).contains("web/Chart.yaml:1: helm pull bank failed", "--offline");
    }

    @Test
    void kustomizeInflatesARemoteChartUnlessOffline() {
        repository.write("web/kustomization.yaml", "helmCharts: [{name: bank, version: 1.1.0, repo: '" + url + "'}]");
        assertThat(repository.quotas("--offline")).containsExactly("shop=4");
        assertThat(fetched).isEmpty();
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
        assertThat(repository.root().resolve("web/charts")).doesNotExist();
        repository.policySet("resources: [web]");
        assertThat(repository.refused("render", "--offline")).contains("source-unseen:web");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thePluginFetchesBoth(boolean inflated) {
        if (inflated) {
            repository.write("web/kustomization.yaml", "helmCharts: [{name: bank, repo: '" + url + "'}]");
        } else {
            umbrella();
        }
        Output printed = repository
                .at("web")
                .with("ARGOCD_APP_PARAMETERS", "[{name: policies, string: ../policies}]")
                .ok("argocd");
        assertThat(Examples.ids(printed.out())).contains("Namespace/bank", "ResourceQuota/bank/pods");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {helmGlobals: {chartHome: ../../served}, helmCharts: [{name: bank}]} | path-leads-out
            {helmCharts: [{name: bank, valuesFile: ../../served/index.yaml}]}    | path-leads-out
            {helmCharts: [{name: bank, releaseName: --debug}]}                   | for a flag
            """)
    void aChartCannotLeadOut(String kustomization, String said) {
        repository.write("web/kustomization.yaml", kustomization);
        assertThat(repository.refused("render")).contains(said);
    }

    @Test
    void aFolderThatSeveralClustersApplyAlikeIsBuiltOnce(@TempDir Path scratch) throws IOException {
        String real = Shell.in(scratch).ok("sh", "-c", "command -v kustomize").strip();
        Folders.write(
                scratch.resolve("bin/kustomize"),
                "#!/bin/sh\necho \"$*\" >>" + scratch + "/runs\nexec " + real + " \"$@\"\n");
        assertThat(scratch.resolve("bin/kustomize").toFile().setExecutable(true))
                .isTrue();
        new SampleRepository(Examples.copy("argocd-fleet", scratch.resolve("fleet")), Map.of("PATH", scratch + "/bin"))
                .ok("render", "--check");
        assertThat(Files.readAllLines(scratch.resolve("runs")))
                .singleElement()
                .asString()
                .endsWith("apps/web");
    }

    @Test
    void whatGitIgnoresIsNotApplied() throws IOException {
        repository
                .write(".gitignore", "charts/\n*.local.yaml\n")
                .write("apps/lab.local.yaml", namespace("lab", "tier: gold"))
                .write("lib/Chart.yaml", "{apiVersion: v2, name: lib, version: 1.0.0}")
                .write("lib/templates/namespace.yaml", namespace("old", "tier: gold"))
                .write(
                        "web/Chart.yaml",
                        "{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: lib, version: 1.0.0, repository: 'file://../lib'}]}");
        Files.delete(repository.root().resolve(".git/HEAD"));
        Git.init(repository.root()).shell().ok("helm", "package", "lib", "--destination", "web/charts");
        repository.write("lib/templates/namespace.yaml", namespace("new", "tier: gold"));
        assertThat(repository.quotas()).containsExactly("new=16", "shop=4");
    }

    @Test
    void aRandomValueOfAnInflatedChartIsNotRead() {
        repository
                .write("web/kustomization.yaml", "helmCharts: [{name: web}]")
                .write("web/charts/web/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
                .write("web/charts/web/values.yaml", "{}")
                .write("web/charts/web/templates/namespace.yaml", namespace("web", "tier: {{ randAlpha 20 }}"));
        assertThat(repository.refused("render")).contains("differs with each build");
    }
}
