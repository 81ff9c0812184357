/** Runs mutate rules on triggers and targets. */
@NullMarked
package dev.pregen.admission;

import org.jspecify.annotations.NullMarked;
