/** Runs kustomize, Helm and Git. */
@NullMarked
package dev.pregen.host.tool;

import org.jspecify.annotations.NullMarked;
