/** Input and output: files and folders, the ResourceList of a KRM function, and Argo CD. */
@NullMarked
package dev.pregen.host;

import org.jspecify.annotations.NullMarked;
