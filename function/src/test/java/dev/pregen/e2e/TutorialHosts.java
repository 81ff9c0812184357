package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial, with the real Git. */
class TutorialHosts {
    @Test
    void everyStepGivesWhatThePageShows(@TempDir Path folder) throws IOException {
        Path settings = Files.writeString(folder.resolve("gitconfig"), "[user]\nname=test\nemail=test@example.com\n");
        Shell shell = Shell.in(folder).with("GIT_CONFIG_GLOBAL", settings).with("GIT_CONFIG_NOSYSTEM", 1);
        new Walkthrough(shell).follow(Files.readString(Pregen.ROOT.resolve("docs/tutorial.md")));

        Path repository = folder.resolve("tenants");
        assertThat(shell.at(repository).ok("git", "status", "--porcelain")).isEmpty();
    }

    @Test
    void theReadmesPullRequestGivesTheDiffThatIsShown(@TempDir Path scratch) throws IOException {
        String readme = Files.readString(Pregen.ROOT.resolve("README.md"));
        new Walkthrough(Shell.in(Examples.copy("argocd-fleet", scratch.resolve("fleet"))))
                .follow(readme.substring(readme.indexOf("\n## A pull request\n")));
    }
}
