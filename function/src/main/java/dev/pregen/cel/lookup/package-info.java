/** The variables resource and globalContext, with which an expression reads the cluster. */
@NullMarked
package dev.pregen.cel.lookup;

import org.jspecify.annotations.NullMarked;
