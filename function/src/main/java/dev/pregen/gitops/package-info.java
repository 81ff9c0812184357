/** What holds for the objects of Flux and of Argo CD alike. */
@NullMarked
package dev.pregen.gitops;

import org.jspecify.annotations.NullMarked;
