/** What Namespaces must have, and whether they have it. */
@NullMarked
package dev.pregen.require;

import org.jspecify.annotations.NullMarked;
