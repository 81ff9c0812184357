/** Rendering from files, to stdout or into an output folder. */
@NullMarked
package dev.pregen.host.folder;

import org.jspecify.annotations.NullMarked;
