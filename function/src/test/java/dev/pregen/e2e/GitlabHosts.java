package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script of the GitLab job in a shell, as GitLab's runner would. */
class GitlabHosts {
    @Test
    void theJobWritesTheDiffAndFailsOnStaleOutput(@TempDir Path folder, @TempDir Path home) throws IOException {
        String job = Files.readString(Pregen.ROOT.resolve("integrations/gitlab/pregen.yml"));
        String script = Yaml.parse(job).list("pregen", "script").stream()
                .map(line -> line.text())
                .collect(Collectors.joining("\n"));
        SampleRepository repository = SampleRepository.rendered(folder);
        Git git = Git.init(folder);
        Shell shell = git.shell()
                .with("GIT_CONFIG_GLOBAL", home.resolve("gitconfig"))
                .with("CI_PROJECT_DIR", folder)
                .with("CI_MERGE_REQUEST_DIFF_BASE_SHA", git.commitAll());

        repository.addNamespace("mail");
        Output stale = shell.run("bash", "-ec", script);
        assertThat(stale.exit()).isOne();
        assertThat(stale.err()).contains("[out-of-date]");

        repository.ok("render");
        shell.ok("bash", "-ec", script);
        assertThat(folder.resolve("pregen-diff.md")).content().contains("NetworkPolicy", "mail");

        shell.with("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", git.commitAll()).ok("bash", "-ec", script);
        assertThat(folder.resolve("pregen-diff.md")).content().doesNotContain("mail");
        assertThat(shell.with("CI_MERGE_REQUEST_DIFF_BASE_SHA", "absent")
                        .run("bash", "-ec", script)
                        .exit())
                .isOne();
    }
}
