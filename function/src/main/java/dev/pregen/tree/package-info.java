/** Files and folders, on the disk or in a package, and the manifests in them. */
@NullMarked
package dev.pregen.tree;

import org.jspecify.annotations.NullMarked;
