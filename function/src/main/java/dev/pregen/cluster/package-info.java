/** The offline API server: it answers the reads of a policy from the inputs. */
@NullMarked
package dev.pregen.cluster;

import org.jspecify.annotations.NullMarked;
