/** Refuses the objects that no API server would store. */
@NullMarked
package dev.pregen.cluster.validation;

import org.jspecify.annotations.NullMarked;
