/** The permissions that it takes to apply a run's output, or to let Kyverno generate it. */
@NullMarked
package dev.pregen.rbac;

import org.jspecify.annotations.NullMarked;
