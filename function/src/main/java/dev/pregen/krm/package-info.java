/** The Kubernetes object model: resources, ids, kinds, names and selectors. */
@NullMarked
package dev.pregen.krm;

import org.jspecify.annotations.NullMarked;
