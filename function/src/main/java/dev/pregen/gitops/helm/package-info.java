/** The files and values of a Helm chart. */
@NullMarked
package dev.pregen.gitops.helm;

import org.jspecify.annotations.NullMarked;
