/** The generate block of a rule: data, clone, cloneList and foreach. */
@NullMarked
package dev.pregen.classic.generate;

import org.jspecify.annotations.NullMarked;
