/** What every CEL policy kind shares: match constraints, match conditions, variables and exceptions. */
@NullMarked
package dev.pregen.cel.match;

import org.jspecify.annotations.NullMarked;
