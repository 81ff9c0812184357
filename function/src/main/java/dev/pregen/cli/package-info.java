/** The commands. They parse arguments and print; the work is done below. */
@NullMarked
package dev.pregen.cli;

import org.jspecify.annotations.NullMarked;
