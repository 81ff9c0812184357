package dev.pregen.host.process;

import java.util.concurrent.Semaphore;

/**
 * Cleans up if the process is told to end while this is open. Java lets other threads run on meanwhile, so one that
 * then opens or closes a hook goes no further: it would start new work, or report the cleaning up as a failure.
 */
public final class ExitHook implements AutoCloseable {
    private final Thread hook;

    public ExitHook(Runnable cleanUp) {
        hook = new Thread(cleanUp);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException ending) {
            awaitEnd();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            awaitEnd();
        }
    }

    private static void awaitEnd() {
        new Semaphore(0).acquireUninterruptibly();
    }
}
