/** ClusterPolicy, Policy and PolicyException of kyverno.io, checked as Kyverno admits them and compiled into rules. */
@NullMarked
package dev.pregen.classic;

import org.jspecify.annotations.NullMarked;
