/** The checks of what a run has made. */
@NullMarked
package dev.pregen.check;

import org.jspecify.annotations.NullMarked;
