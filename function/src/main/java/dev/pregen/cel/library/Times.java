package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.TIMESTAMP;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.GoTime;
import java.time.Instant;
import java.util.Optional;

/** Kyverno's time library. */
final class Times {
    private Times() {}

    static void addTo(Functions functions, Optional<Instant> now) {
        functions
                .global("time.now", TIMESTAMP)
                .of(() -> now.orElseThrow(() -> new Halt(
                        "time.now reads the clock, so each render would differ",
                        "fix the time with --now (option now)")));
        functions
                .global("time.truncate", TIMESTAMP)
                .of(
                        TIMESTAMP,
                        Type.DURATION,
                        (time, unit) ->
                                GoTime.utc(time).truncate(unit.toNanos()).instant());
        functions
                .global("time.toCron", Type.STRING)
                .of(TIMESTAMP, time -> GoTime.utc(time).toCron());
    }
}
