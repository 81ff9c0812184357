package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants;
import dev.pregen.lifecycle.Tenants.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Committed output under real Git. */
class BranchesHosts {
    @TempDir
    Path root;

    @Test
    void branchesThatAddDistantNamespacesMergeCleanly() throws Exception {
        Tenants repository = new Tenants(
                root,
                Host.FOLDER,
                RuleSpec.of(Form.DATA, false),
                RuleSpec.of(Form.CLONE, true).named("second").giving("two"));
        git("init", "-q", "-b", "main");
        repository.render(Option.KUSTOMIZATION);
        commit();
        for (String name : List.of("alpha", "zulu")) {
            git("checkout", "-q", "-b", name, "main");
            Folders.write(
                    root.resolve(name + ".yaml"),
                    "apiVersion: v1\nkind: Namespace\nmetadata: {name: " + name + ", labels: {"
                            + Tenants.tenant("small") + "}}\n");
            repository.render();
            commit();
        }
        git("merge", "-q", "--no-edit", "alpha");

        Pregen.Output check = repository.cli("--check");
        assertThat(check.exit()).as(check.err()).isZero();
        assertThat(check.err()).contains("6 unchanged");
    }

    private void commit() throws Exception {
        git("add", "-A");
        git("commit", "-q", "-m", "render");
    }

    private void git(String... args) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"));
        command.addAll(List.of(args));
        Process git = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
    }
}
