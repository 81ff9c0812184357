/** Running kustomize, Helm and Git, and reading what a kustomization says. */
@NullMarked
package dev.pregen.host.build;

import org.jspecify.annotations.NullMarked;
