/** Targets, previous output and the ledger give a plan of what to create, update, keep and delete. */
@NullMarked
package dev.pregen.lifecycle;

import org.jspecify.annotations.NullMarked;
