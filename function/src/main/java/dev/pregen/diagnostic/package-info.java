/** What pregen tells the user: messages with their codes, and the logs that collect them. */
@NullMarked
package dev.pregen.diagnostic;

import org.jspecify.annotations.NullMarked;
