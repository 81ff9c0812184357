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
                .of(() -> now.orElseThrow(() -> Halt.needsCluster(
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

    /** Kyverno's toCron gives the hour in a timestamp's own offset, which the Java library does not keep. */
    static void refuseOffsets(Functions functions) {
        functions.wrap("timestamp", (arguments, stock) -> {
            Object time = stock.apply(arguments);
            if (arguments[0] instanceof String text && !text.endsWith("Z") && !text.endsWith("00:00")) {
                throw Halt.needsCluster(
                        "a timestamp with an offset would give time.toCron another hour than in Kyverno",
                        "write it in UTC, ending in Z");
            }
            return time;
        });
    }
}
