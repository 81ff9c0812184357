/** The seam between policy dialects and the renderer: a rule takes a trigger and lookups, and gives an outcome. */
@NullMarked
package dev.pregen.rule;

import org.jspecify.annotations.NullMarked;
