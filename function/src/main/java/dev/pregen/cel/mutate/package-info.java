/** MutatingPolicy: apply configurations and JSON patches. */
@NullMarked
package dev.pregen.cel.mutate;

import org.jspecify.annotations.NullMarked;
