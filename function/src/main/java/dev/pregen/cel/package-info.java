/** Compiles the GeneratingPolicies of policies.kyverno.io into rules. Only this package and those in it use dev.cel. */
@NullMarked
package dev.pregen.cel;

import org.jspecify.annotations.NullMarked;
