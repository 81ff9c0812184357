/** Flux's rules for what it applies. */
@NullMarked
package dev.pregen.gitops.flux;

import org.jspecify.annotations.NullMarked;
