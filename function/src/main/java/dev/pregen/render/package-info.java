/** Finished targets from outcomes: clean clones, marks, the API server's checks, conflicts and chains. */
@NullMarked
package dev.pregen.render;

import org.jspecify.annotations.NullMarked;
