/** Text to an immutable tree with source positions, and back. The only user of Jackson and SnakeYAML. */
@NullMarked
package dev.pregen.yaml;

import org.jspecify.annotations.NullMarked;
