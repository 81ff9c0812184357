package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** pre-commit clones the hook from a Git URL, and Git runs it for each commit. */
class PreCommitHosts {
    /** The hook's files as they are now. A link to this checkout's launcher saves a second build. */
    private static String publishHook(Path folder) throws IOException {
        Folders.copy(Pregen.ROOT.resolve("integrations"), folder.resolve("integrations"));
        Files.copy(Pregen.ROOT.resolve(".pre-commit-hooks.yaml"), folder.resolve(".pre-commit-hooks.yaml"));
        Files.createSymbolicLink(folder.resolve("pregen"), Shell.PREGEN);
        return Git.init(folder).commitAll();
    }

    @Test
    void onlyACommitWithAllOfItsOutputPasses(@TempDir Path hook, @TempDir Path folder, @TempDir Path cache)
            throws IOException {
        SampleRepository repository = SampleRepository.rendered(folder);
        Git git = new Git(Git.init(folder).shell().with("PRE_COMMIT_HOME", cache));
        git.commitAll();
        Folders.write(folder.resolve(".pre-commit-config.yaml"), """
                repos:
                - repo: %s
                  rev: "%s"
                  hooks:
                  - id: pregen-check
                """.formatted(hook.toUri(), publishHook(hook)));
        git.shell().ok("pre-commit", "install");

        repository.addNamespace("mail");
        git.shell().ok("git", "add", "-A");
        assertRefused(git.commit(), "[out-of-date]");

        repository.ok("render");
        Folders.write(folder.resolve(".gitignore"), "mail/\n");
        git.shell().ok("git", "add", "-A");
        assertRefused(git.commit(), "create generated/mail/");

        git.shell().ok("git", "add", "--force", "generated");
        git.shell().ok("git", "rm", "-q", "--cached", "namespaces/mail.yaml");
        assertRefused(git.commit(), "delete generated/mail/");

        Folders.write(folder.resolve("notes.yaml"), "untracked: true\n");
        git.shell().ok("git", "add", "namespaces");
        assertThat(git.commit())
                .satisfies(Shell::succeeded, commit -> assertThat(commit.err()).contains("Passed"));

        git.shell().ok("git", "rm", "-q", "namespaces/mail.yaml");
        assertRefused(git.commit(), "[out-of-date]");
    }

    private static void assertRefused(Output commit, String reason) {
        assertThat(commit.err()).contains(reason);
        assertThat(commit.exit()).isOne();
    }
}
