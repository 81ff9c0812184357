/** Composes compiling, rendering and reconciling: the one entry that every host and command calls. */
@NullMarked
package dev.pregen.pipeline;

import org.jspecify.annotations.NullMarked;
