/** Preconditions and their operators. */
@NullMarked
package dev.pregen.classic.conditions;

import org.jspecify.annotations.NullMarked;
