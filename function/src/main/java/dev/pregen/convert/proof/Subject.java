package dev.pregen.convert.proof;

import dev.pregen.krm.Resource;
import java.util.Optional;

/**
 * A trigger to try a rule on.
 *
 * @param namespace the Namespace that it is in, if the inputs have it
 * @param fromSecret whether it may hold a Secret's values, whatever its kind
 * @param description the real trigger, and what was changed in it
 */
record Subject(Resource trigger, Optional<Resource> namespace, boolean fromSecret, String description) {}
