/** The KRM function, for kpt and kustomize. */
@NullMarked
package dev.pregen.host.function;

import org.jspecify.annotations.NullMarked;
