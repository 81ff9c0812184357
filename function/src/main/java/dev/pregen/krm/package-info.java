/** Kubernetes resources and what an API server would know of them, and the diagnostics that point into them. */
@NullMarked
package dev.pregen.krm;

import org.jspecify.annotations.NullMarked;
