/** pregen diff: how a render differs from its output folder, or from a dump. */
@NullMarked
package dev.pregen.report.diff;

import org.jspecify.annotations.NullMarked;
