package dev.pregen.tree;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.yaml.Position;

/**
 * An input file of which some or all is not read, so that a policy or a trigger may be missing.
 *
 * @param why the words that follow its name in the message
 */
public record PassedOver(UserPath file, Position at, String why, String hint, Stops stops) {
    /** The runs that it puts in doubt. */
    public enum Stops {
        ALL,
        /** A run without previous output cannot know what its applier will prune. */
        THOSE_THAT_MAY_DELETE,
        THOSE_THAT_DELETE,
        NONE
    }

    public PassedOver stopping(Stops runs) {
        return new PassedOver(file, at, why, hint, runs);
    }

    /** The message, which calls the file by a name that an entry of option allow can give. */
    public Diagnostic warning(String name) {
        return Diagnostic.of(InputCode.FILE_PASSED_OVER, at, name + " " + why, hint)
                .scopedTo(name);
    }
}
