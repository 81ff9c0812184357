/** Variables in {{ }}, references in $( ), and the context entries that define variables. */
@NullMarked
package dev.pregen.classic.variables;

import org.jspecify.annotations.NullMarked;
