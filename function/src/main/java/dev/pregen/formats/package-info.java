/** Text formats that both policy dialects read and write as Go's libraries do. */
@NullMarked
package dev.pregen.formats;

import org.jspecify.annotations.NullMarked;
