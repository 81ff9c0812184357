/** CEL itself: compiling and running expressions over YAML trees, within limits and with positions. It knows no policy. */
@NullMarked
package dev.pregen.cel.engine;

import org.jspecify.annotations.NullMarked;
