package dev.pregen.check;

import dev.pregen.diagnostic.RunLog;

/** Looks at what a run has made, and reports what may be wrong with it. It changes nothing. */
public interface Check {
    void check(Result result, RunLog log);
}
