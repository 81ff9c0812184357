package dev.pregen.report.audit;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;

/** {@code kyverno apply}. */
public interface PolicyEngine {
    /**
     * What to run, and on what.
     *
     * @param policies they go into one file
     * @param values the CLI's Values document, with the Namespaces
     */
    record Job(List<Mapping> policies, List<Mapping> exceptions, List<Mapping> objects, Mapping values) {}

    /**
     * The results of its policy report.
     *
     * @param complaint what it said in place of a report, or ""
     */
    record Answer(List<Node> results, String complaint) {}

    /** Throws a {@link Problem} if the program is missing, or takes too long. */
    Answer apply(Job job);
}
