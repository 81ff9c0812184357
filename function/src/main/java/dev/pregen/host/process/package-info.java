/** What a run uses of its process: streams, the disk, progress and the forms of messages. */
@NullMarked
package dev.pregen.host.process;

import org.jspecify.annotations.NullMarked;
