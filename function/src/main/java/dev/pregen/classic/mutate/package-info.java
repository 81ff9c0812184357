/** The mutate block of a rule: strategic merge, JSON patches and foreach. */
@NullMarked
package dev.pregen.classic.mutate;

import org.jspecify.annotations.NullMarked;
