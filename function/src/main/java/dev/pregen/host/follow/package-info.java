/** Following Flux's objects from the listed resources to all that a cluster gets. */
@NullMarked
package dev.pregen.host.follow;

import org.jspecify.annotations.NullMarked;
