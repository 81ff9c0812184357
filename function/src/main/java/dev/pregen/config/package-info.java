/** The options, each declared once, and the forms of configuration that carry them. */
@NullMarked
package dev.pregen.config;

import org.jspecify.annotations.NullMarked;
