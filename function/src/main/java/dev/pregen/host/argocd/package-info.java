/** The Argo CD plugin. */
@NullMarked
package dev.pregen.host.argocd;

import org.jspecify.annotations.NullMarked;
