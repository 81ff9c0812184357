package dev.pregen.host.process;

/** The memory that this process may use. A limit that would not fit into it is lowered, so that it is met and named. */
public final class Heap {
    public static final long BYTES = Runtime.getRuntime().maxMemory();

    private Heap() {}
}
