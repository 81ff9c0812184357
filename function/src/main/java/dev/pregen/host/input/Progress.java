package dev.pregen.host.input;

import java.io.PrintStream;
import java.util.function.LongSupplier;

/** A counter on the last line of a terminal. It appears only once a run has taken a second. */
public final class Progress implements AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final PrintStream err;
    private final boolean enabled;
    private final LongSupplier clock;
    private long due;
    private String phase = "";
    private long count;
    private boolean shown;

    public Progress(ProcessContext machine) {
        this(machine, System::nanoTime);
    }

    Progress(ProcessContext machine, LongSupplier clock) {
        this.err = machine.err();
        this.enabled =
                machine.errIsTerminal() && !"dumb".equals(machine.environment().get("TERM"));
        this.clock = clock;
        this.due = clock.getAsLong() + DELAY_NANOS;
    }

    public void step(String doing) {
        if (!enabled) {
            return;
        }
        count = doing.equals(phase) ? count + 1 : 1;
        phase = doing;
        long now = clock.getAsLong();
        if (now - due >= 0) {
            due = now + INTERVAL_NANOS;
            shown = true;
            err.print(CLEAR_LINE + phase + ": " + count);
            err.flush();
        }
    }

    @Override
    public void close() {
        if (shown) {
            err.print(CLEAR_LINE);
            shown = false;
        }
    }
}
