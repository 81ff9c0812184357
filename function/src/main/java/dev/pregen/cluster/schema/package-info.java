/** The schemas of kinds: Kubernetes' own, which are bundled, and those of the CRDs among the inputs. */
@NullMarked
package dev.pregen.cluster.schema;

import org.jspecify.annotations.NullMarked;
