package dev.pregen.render;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import java.util.List;
import java.util.Set;

/**
 * What the rules give now.
 *
 * @param targets in the order of their ids
 * @param watched the triggers of a kind that some rule matches
 * @param firings one for each rule and trigger that it matched; the lifecycle decides which of their failures count
 * @param madeFromSecrets the triggers that are targets of this run, and may hold a Secret's values
 * @param selectedFrom the kinds and namespaces, with no name, from which a rule picked objects by label
 * @param results the full results that the caller asked to keep
 */
public record Rendering(
        List<RenderedTarget> targets,
        List<Resource> watched,
        List<Firing> firings,
        List<RuleResult> results,
        Set<Resource> madeFromSecrets,
        Set<ResourceId> selectedFrom) {}
