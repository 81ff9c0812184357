/** Runs the x-kubernetes-validations of CRDs. */
@NullMarked
package dev.pregen.cel.validation;

import org.jspecify.annotations.NullMarked;
