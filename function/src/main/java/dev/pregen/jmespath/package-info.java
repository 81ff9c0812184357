/** Kyverno's dialect of JMESPath: a missing key differs from null, and there are more functions. */
@NullMarked
package dev.pregen.jmespath;

import org.jspecify.annotations.NullMarked;
