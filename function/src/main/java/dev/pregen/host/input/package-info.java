/** The process, and reading the files that the user names. */
@NullMarked
package dev.pregen.host.input;

import org.jspecify.annotations.NullMarked;
