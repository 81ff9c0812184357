/** Shows that a converted rule does what its original does, and withholds it otherwise. */
@NullMarked
package dev.pregen.convert.proof;

import org.jspecify.annotations.NullMarked;
