/** The functions that Kubernetes and Kyverno add to CEL, with the results of their Go code. */
@NullMarked
package dev.pregen.cel.library;

import org.jspecify.annotations.NullMarked;
