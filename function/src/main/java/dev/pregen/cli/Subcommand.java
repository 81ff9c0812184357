package dev.pregen.cli;

import dev.pregen.host.process.ProcessContext;
import java.io.IOException;
import java.util.Optional;

/** A command whose fields picocli has filled. */
interface Subcommand {
    /** Does the work, and gives the exit code. */
    int run(ProcessContext process) throws IOException;

    /** What is wrong with a combination of arguments that are each valid. */
    default Optional<String> misuse() {
        return Optional.empty();
    }

    /** Whether the user asked for JSON, and so gets a failure as JSON too. */
    default boolean printsJson() {
        return false;
    }
}
