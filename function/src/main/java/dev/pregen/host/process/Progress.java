package dev.pregen.host.process;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A counter on the last line of a terminal. It appears only once a run has taken a second. */
public final class Progress implements AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final PrintStream err;
    private final boolean enabled;
    private final LongSupplier clock;
    private final Map<String, Long> counts = new HashMap<>();
    private long due;

    private boolean shown;
    private boolean closed;

    public Progress(ProcessContext process) {
        this(process, System::nanoTime);
    }

    Progress(ProcessContext process, LongSupplier clock) {
        this.err = process.err();
        this.enabled = process.errIsTerminal();
        this.clock = clock;
        this.due = clock.getAsLong() + DELAY_NANOS;
    }

    public void step(String doing) {
        if (enabled) {
            count(doing);
        }
    }

    private synchronized void count(String doing) {
        // After a failure, other threads may still be reading.
        if (closed) {
            return;
        }
        long count = counts.merge(doing, 1L, Long::sum);
        long now = clock.getAsLong();
        if (now - due >= 0) {
            due = now + INTERVAL_NANOS;
            shown = true;
            err.print(CLEAR_LINE + doing + ": " + count);
            err.flush();
        }
    }

    /** Does work that cannot be counted, and meanwhile shows how many seconds it has taken. */
    public <T> T timed(String doing, Supplier<T> work) {
        if (!enabled) {
            return work.get();
        }
        Timer timer = new Timer(true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        step(doing + ", seconds");
                    }
                },
                1000,
                1000);
        try {
            return work.get();
        } finally {
            timer.cancel();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (shown) {
            err.print(CLEAR_LINE);
            shown = false;
        }
    }
}
