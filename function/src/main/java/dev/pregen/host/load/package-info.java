/** The request of a host, and the loader that reads and builds it. */
@NullMarked
package dev.pregen.host.load;

import org.jspecify.annotations.NullMarked;
