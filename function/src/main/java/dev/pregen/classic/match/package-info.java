/** Which triggers a rule is for: match, exclude and exceptions. */
@NullMarked
package dev.pregen.classic.match;

import org.jspecify.annotations.NullMarked;
