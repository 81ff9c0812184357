/** The inputs of a run, and the roles that they play. */
@NullMarked
package dev.pregen.input;

import org.jspecify.annotations.NullMarked;
