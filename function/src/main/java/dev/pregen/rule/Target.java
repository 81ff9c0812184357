package dev.pregen.rule;

import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** An object that a rule asks for. The renderer checks it, settles its scope, and adds the marks. */
public sealed interface Target {
    /** The place in the policy that asks for it. */
    Position at();

    /** A whole object, with its apiVersion, kind, name and namespace in place. */
    record Data(Mapping object, Position at) implements Target {}

    /**
     * A copy of an object among the inputs. The renderer looks the source up, cleans the copy, skips a copy onto the
     * source itself, and deals with a source that is missing.
     */
    record Clone(ResourceId source, String namespace, String name, Position at) implements Target {}
}
