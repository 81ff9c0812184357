package dev.pregen.render;

import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Position;
import java.util.Map;

/**
 * The objects that are not this run's to write.
 *
 * @param handWritten resources without marks
 * @param foreign what another set or package generated, with a phrase that names that owner
 */
public record Owners(Map<ResourceId, Position> handWritten, Map<ResourceId, String> foreign) {}
