package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the documented recipe for validate policies with the Kyverno CLI. */
class KyvernoApplyHosts {
    private static final String VALIDATE = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: small-quotas}
            spec:
              rules:
              - name: pods
                match: {any: [{resources: {kinds: [ResourceQuota]}}]}
                validate:
                  failureAction: Enforce
                  message: a quota allows at most 50 pods
                  pattern: {spec: {hard: {pods: "<=50"}}}
            """;

    private static final String GENERATE = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: tenant}
            spec:
              rules:
              - name: quota
                match: {any: [{resources: {kinds: [Namespace]}}]}
                generate:
                  apiVersion: v1
                  kind: ResourceQuota
                  name: quota
                  namespace: "{{ request.object.metadata.name }}"
                  data: {spec: {hard: {pods: "20"}}}
            """;

    @Test
    void theRecipeFailsOnlyWhenATargetBreaksAValidateRule(@TempDir Path folder) throws IOException {
        String page = Files.readString(Pregen.ROOT.resolve("docs/validation.md"));
        int start = page.indexOf("```sh\n", page.indexOf("## Running validate policies")) + "```sh\n".length();
        String recipe = page.substring(start, page.indexOf("```", start));
        Files.writeString(
                folder.resolve("namespaces.yaml"), "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
        Files.writeString(folder.resolve("generate.yaml"), GENERATE);
        Files.writeString(folder.resolve("validate.yaml"), VALIDATE);
        assertThat(Shell.in(folder).ok("sh", "-c", recipe)).contains("pass: 1, fail: 0");

        Examples.replace(folder.resolve("generate.yaml"), "\"20\"", "\"80\"");
        Output refused = Shell.in(folder).run("sh", "-c", recipe);
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.out()).contains("a quota allows at most 50 pods");
    }
}
