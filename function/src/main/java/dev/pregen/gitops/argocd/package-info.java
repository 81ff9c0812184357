/** Argo CD's rules for what it applies. */
@NullMarked
package dev.pregen.gitops.argocd;

import org.jspecify.annotations.NullMarked;
