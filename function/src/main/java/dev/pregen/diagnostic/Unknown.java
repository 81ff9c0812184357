package dev.pregen.diagnostic;

import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Position;

/** A gap, and what to tell the user whose rule reads it. The reader adds the position. */
public record Unknown(Code code, String message, String hint) implements Gap {
    @Override
    public Problem refusal() {
        return new Problem(code, Position.NONE, message, hint);
    }
}
