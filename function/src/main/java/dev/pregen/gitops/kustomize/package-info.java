/** What a kustomization names and does, told without kustomize. */
@NullMarked
package dev.pregen.gitops.kustomize;

import org.jspecify.annotations.NullMarked;
