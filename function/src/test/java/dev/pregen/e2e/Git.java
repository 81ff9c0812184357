package dev.pregen.e2e;

import dev.pregen.Pregen.Output;
import java.nio.file.Path;

/** A new repository, which the user's own settings do not reach. */
record Git(Shell shell) {
    static Git init(Path folder) {
        Shell shell = Shell.in(folder).with("GIT_CONFIG_GLOBAL", "/dev/null").with("GIT_CONFIG_NOSYSTEM", 1);
        shell.ok("git", "init", "-q", "-b", "main");
        return new Git(shell);
    }

    Output commit() {
        return shell.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Change");
    }

    /** Gives the new revision. */
    String commitAll() {
        shell.ok("git", "add", "-A");
        Shell.succeeded(commit());
        return shell.ok("git", "rev-parse", "HEAD").strip();
    }
}
