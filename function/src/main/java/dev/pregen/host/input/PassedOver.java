package dev.pregen.host.input;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.lifecycle.Change;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Position;
import java.nio.file.Path;

/**
 * An input file of which some or all is not read, so that a policy or a trigger may be missing.
 *
 * @param real its path with all links resolved; a relative one is for what has no place, such as stdin
 * @param name what the user calls it
 * @param why the words that follow its name in the message
 */
public record PassedOver(Path real, String name, Position at, String why, String hint, Stops stops) {
    /** The runs that it puts in doubt. */
    public enum Stops {
        ALL,
        /** A run without previous output cannot know what its applier will prune. */
        THOSE_THAT_MAY_DELETE,
        THOSE_THAT_DELETE,
        NONE
    }

    /** For a file that was named, or is among the policies or the context: it is there to be read. */
    public PassedOver required() {
        return stopping(Stops.ALL);
    }

    PassedOver stopping(Stops runs) {
        return new PassedOver(real, name, at, why, hint, runs);
    }

    public boolean putsInDoubt(Run run) {
        return stops == Stops.ALL
                || (stops != Stops.NONE && run.plan().count(Change.Action.DELETE) > 0)
                || (stops == Stops.THOSE_THAT_MAY_DELETE
                        && run.inputs().previous().isEmpty());
    }

    public Diagnostic warning(ReadingRules rules) {
        String shown = rules.nameOf(real, name);
        return Diagnostic.of(InputCode.FILE_PASSED_OVER, at, shown + " " + why, hint)
                .scopedTo(shown);
    }
}
