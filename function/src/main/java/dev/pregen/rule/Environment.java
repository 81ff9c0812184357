package dev.pregen.rule;

import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Node;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a policy is compiled against.
 *
 * @param now the time that clock functions give; they fail without it
 * @param rescanValues whether text that a variable inserts is evaluated again, as in Kyverno
 * @param matchConditions compiles Kubernetes' CEL match conditions, which policies of any dialect may have
 */
public record Environment(
        Kinds kinds, Optional<Instant> now, boolean rescanValues, Function<List<Node>, Condition> matchConditions) {}
