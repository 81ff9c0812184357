/** {@code pregen init}: a first PolicySet and policy for a repository. */
@NullMarked
package dev.pregen.host.init;

import org.jspecify.annotations.NullMarked;
