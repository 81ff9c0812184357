/** Rewrites the generate rules of ClusterPolicies as GeneratingPolicies. */
@NullMarked
package dev.pregen.convert;

import org.jspecify.annotations.NullMarked;
