package dev.pregen.check;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.yaml.Position;

/**
 * Reports the options that only a run with previous output can honour.
 *
 * @param host the words that say where they have no effect
 */
public record IdleOptions(String host) implements Check {
    @Override
    public void check(Result result, RunLog log) {
        for (Option option : Option.values()) {
            if (option.usesPreviousOutput() && result.options().has(option)) {
                log.add(Diagnostic.of(
                                HostCode.IGNORED_OPTION,
                                Position.NONE,
                                "option " + option.key() + " has no effect " + host
                                        + ", since there is no previous output",
                                "to use it, commit the output of pregen render --out")
                        .scopedTo(option.key())
                        .as(option == Option.MAX_DELETIONS ? Severity.WARNING : Severity.NOTICE));
            }
        }
    }
}
