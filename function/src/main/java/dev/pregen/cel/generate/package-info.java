/** The rule of a GeneratingPolicy: its generator and its templates. */
@NullMarked
package dev.pregen.cel.generate;

import org.jspecify.annotations.NullMarked;
